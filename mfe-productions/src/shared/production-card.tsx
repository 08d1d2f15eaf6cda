import type { ProductionSummary } from '@filmhold/contracts/calls/production-reply';
import { formatDay } from '@filmhold/contracts/days';
import { Facts } from '@filmhold/ui/facts.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { Skeleton } from '@filmhold/ui/skeleton.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { Picture } from './pictures/picture.tsx';
import { ProductionBadges } from './production-badges.tsx';
import styles from './production-card.module.css';
import { paySummary, positionSummary, shootDays } from './summaries.ts';
import { excerpt } from './wording.ts';

interface Props {
  production: ProductionSummary;
  excerptLength: number;
  /** The picture's `sizes`. */
  sizes: string;
  eager?: boolean;
}

/** The picture is above the text in a narrow container, and beside it in a wide one. */
export function ProductionCard({ production, excerptLength, sizes, eager }: Props): ReactNode {
  const { id, title, description, img, positions, deadline } = production;
  const open = positions.filter(({ filled }) => !filled);
  return (
    <article className={styles.container}>
      <div className={styles.card}>
        <div className={styles.text}>
          <h3>{title}</h3>
          <ProductionBadges production={production} />
          <p className={styles.description}>{excerpt(description, excerptLength)}</p>
          <Facts
            layout="lines"
            facts={{
              Søger: (
                <ul aria-label="Ledige stillinger" className={styles.roles}>
                  {open.map((position) => (
                    <li key={position.role}>{positionSummary(position)}</li>
                  ))}
                </ul>
              ),
              Løn: paySummary(open),
              Optagelser: shootDays(production, 'short'),
              Frist: deadline && formatDay(deadline, 'short'),
            }}
          />
          <Link to={`/produktioner/${id}`} className={styles.more} aria-label={`Se mere om ${title}`}>
            Se mere
            <Icon name="arrow-right" />
          </Link>
        </div>
        <Picture title={title} img={img} sizes={sizes} eager={eager} className={styles.picture} />
      </div>
    </article>
  );
}

export function ProductionCardSkeleton(): ReactNode {
  return (
    <span className={styles.container}>
      <span className={styles.card}>
        <Skeleton shape="picture" />
        <span className={`${styles.text} ${styles.waiting}`}>
          <Skeleton shape="heading" />
          <Skeleton />
          <Skeleton />
        </span>
      </span>
    </span>
  );
}
