import { formatDay } from '@filmhold/contracts/common/days';
import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';
import { classNames } from '@filmhold/ui/class-names.ts';
import { Facts } from '@filmhold/ui/facts.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { Skeleton } from '@filmhold/ui/skeleton.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { Picture } from '../components/pictures/picture.tsx';
import { ProductionBadges } from '../components/production-badges.tsx';
import { paySummary, positionSummary, workDays } from '../model/summaries.ts';
import { excerpt } from '../model/wording.ts';
import { SaveButton } from '../worker/saved-postings/save-button.tsx';
import styles from './production-card.module.css';
import { rememberList } from './way-back.ts';

interface Props {
  production: ProductionSummary;
  excerptLength: number;
  /** The picture's `sizes`. */
  sizes: string;
  eager?: boolean;
  /** A search result is given the list's path and the roles that were asked for. */
  inList?: { path: string; roles: string[] | undefined };
}

type Positions = ProductionSummary['positions'];

function roleList(positions: Positions): ReactNode {
  return (
    positions.length > 0 && (
      <ul aria-label="Ledige stillinger" className={styles.roles}>
        {positions.map((position) => (
          <li key={position.role}>{positionSummary(position)}</li>
        ))}
      </ul>
    )
  );
}

/** The picture is above the text in a narrow container, and beside it in a wide list. */
export function ProductionCard({ production, excerptLength, sizes, eager, inList }: Props): ReactNode {
  const { id, title, description, img, positions, deadline } = production;
  const open = positions.filter(({ filled }) => !filled);
  const wanted = open.find(({ role }) => inList?.roles?.includes(role));
  const leading = wanted ? [wanted] : open;
  return (
    <article id={inList && id} className={styles.container}>
      <div className={classNames(styles.card, inList && styles.row)}>
        <div className={styles.text}>
          <div className={styles.heading}>
            <h3>{title}</h3>
            <ProductionBadges production={production} />
          </div>
          <Facts
            layout="lines"
            facts={{
              Søger: wanted ? <strong className={styles.wanted}>{positionSummary(wanted)}</strong> : roleList(open),
              Løn: paySummary(leading),
              [wanted?.days ? 'Dage' : 'Optagelser']: workDays(production, wanted ?? { days: null }),
              Frist: deadline && formatDay(deadline, 'short'),
              'Søger også': wanted && roleList(open.filter((position) => position !== wanted)),
            }}
          />
          <p className="side-text">{excerpt(description, excerptLength)}</p>
          <div className={styles.actions}>
            <Link
              to={`/produktioner/${id}${wanted ? `#${wanted.role}` : ''}`}
              className={styles.more}
              aria-label={`Se mere om ${title}`}
              onClick={() => inList && rememberList({ productionId: id, listPath: inList.path })}
            >
              Se mere
              <Icon name="arrow-right" />
            </Link>
            {inList && <SaveButton id={id} title={title} variant="quiet" />}
          </div>
        </div>
        <Picture title={title} img={img} sizes={sizes} eager={eager} className={styles.picture} />
      </div>
    </article>
  );
}

export function ProductionCardSkeleton({ inList }: { inList?: boolean }): ReactNode {
  return (
    <span className={styles.container}>
      <span className={classNames(styles.card, inList && styles.row)}>
        <Skeleton shape="picture" className={styles.picture} />
        <span className={`${styles.text} ${styles.waiting}`}>
          <Skeleton shape="heading" />
          <Skeleton />
          <Skeleton />
        </span>
      </span>
    </span>
  );
}
