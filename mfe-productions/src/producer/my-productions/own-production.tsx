import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Badge } from '@filmhold/ui/badge.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, use } from 'react';
import { VisitContext } from '../../api/own-productions.ts';
import fold from '../../components/fold.module.css';
import { countIn, describeGap, describeStaffing, placesTaken, waitingCount } from '../../model/staffing.ts';
import { applicationCount, formatCount } from '../../model/wording.ts';
import { StillOpenQuestion } from '../open-close/still-open-question.tsx';
import { ProductionMenu } from '../production-page/production-menu.tsx';
import { ProductionStatus } from '../production-page/production-status.tsx';
import { OwnPosition } from './own-position.tsx';
import styles from './own-production.module.css';

interface Props {
  production: Production;
  onDeleted: (confirmation: string) => void;
}

export function OwnProduction({ production, onDeleted }: Props): ReactNode {
  const { id, title, isAdminCreated } = production;
  const [outcome, showOutcome] = useOutcome();
  const hasCrew = placesTaken(production) > 0;
  return (
    <section id={`produktion-${id}`} aria-label={title} className={styles.production}>
      <header className={styles.head}>
        <div>
          <h2 className="subheading user-text">
            <Link to={hasCrew ? pages.crew(id) : pages.production(id)}>{title}</Link>
          </h2>
          <ProductionStatus production={production}>
            {isAdminCreated && <Badge tone="ink">Eksternt opslag</Badge>}
            {hasCrew && <span>{describeStaffing(production)}</span>}
          </ProductionStatus>
        </div>
        <ProductionMenu production={production} onDone={showOutcome} onDeleted={onDeleted} />
      </header>
      {outcome}
      <StillOpenQuestion production={production} onDone={showOutcome} />
      <NextStep production={production} />
      <Positions production={production} />
    </section>
  );
}

/** More positions than this are folded, so that a large production is no higher than a small one. */
const UNFOLDED = 3;

function Positions({ production }: Pick<Props, 'production'>): ReactNode {
  const { positions, isAdminCreated } = production;
  const list = (
    <ul className={styles.positions}>
      {positions.map((position) => (
        <OwnPosition key={position.role} production={production} position={position} />
      ))}
    </ul>
  );
  if (positions.length <= UNFOLDED) return list;
  const fresh = countIn(positions, 'nye');
  return (
    <details className={fold.fold}>
      <summary>
        {positions.length} stillinger{!isAdminCreated && `, ${applicationCount(countIn(positions, 'alle'))}`}{' '}
        {fresh > 0 && <Badge tone="accent">{formatCount(fresh, 'ny', 'nye')}</Badge>}
      </summary>
      {list}
    </details>
  );
}

/** Says the one thing that most needs doing. */
function NextStep({ production: { id, positions, gaps = [] } }: Pick<Props, 'production'>): ReactNode {
  const state = { visit: use(VisitContext) };
  const [gap, ...otherGaps] = gaps;
  const waiting = waitingCount(...positions);
  if (gap) {
    return (
      <p className={styles.step}>
        <strong className={styles.gap}>
          {describeGap(gap)}
          {otherGaps.length > 0 && ` I mangler ${gaps.length} afløsere i alt.`}
        </strong>
        <ButtonLink to={pages.crew(id)}>Find afløser</ButtonLink>
      </p>
    );
  }
  if (waiting === 0) return null;
  return (
    <p className={styles.step}>
      <span>{formatCount(waiting, 'ansøger', 'ansøgere')} venter på svar.</span>
      <ButtonLink to={pages.applicants(id)} state={state} variant="secondary">
        Se ansøgere
      </ButtonLink>
    </p>
  );
}
