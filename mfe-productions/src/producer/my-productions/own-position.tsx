import { Badge } from '@filmhold/ui/badge.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { type ReactNode, useState } from 'react';
import { positionName, type PositionScope, positionState, tallyOf } from '../../model/staffing.ts';
import { applicationCount, formatCount } from '../../model/wording.ts';
import { useApplicationList } from '../application-list/use-application-list.tsx';
import { ApplicationCard } from './application-card.tsx';
import styles from './own-position.module.css';

/** Shows a position with its number of applications, which is also the toggle for their list. */
export function OwnPosition({ production, position }: PositionScope): ReactNode {
  const { alle: count, nye: fresh } = tallyOf(position);
  const state = positionState(production, position);
  const [shown, setShown] = useState(false);
  const action = shown ? 'Skjul' : 'Vis';
  const applications = production.isAdminCreated ? 'Søges hos producenten' : applicationCount(count);
  return (
    <li className={shown ? styles.shown : undefined}>
      <div className={styles.summary}>
        <strong>{positionName(position)}</strong>
        <span className="muted">{applications}</span>
        {fresh > 0 && <Badge tone="accent">{formatCount(fresh, 'ny', 'nye')}</Badge>}
        {position.filled && <Badge tone={state === 'Besat' ? 'success' : 'outline'}>{state}</Badge>}
        {count > 0 && (
          <button
            type="button"
            className={styles.toggle}
            aria-label={`${action} ansøgninger til ${position.label}`}
            aria-expanded={shown}
            onClick={() => setShown(!shown)}
          >
            {action}
            <Icon name="chevron-down" />
          </button>
        )}
      </div>
      {shown && <Applications production={production} position={position} />}
    </li>
  );
}

function Applications({ production, position }: PositionScope): ReactNode {
  const { shown, arrivals, end } = useApplicationList(production, position, { filter: 'alle', order: 'newest' });
  return (
    <div className={styles.applications}>
      {[...arrivals, ...shown].map((application) => (
        <ApplicationCard key={application._id} production={production} position={position} application={application} />
      ))}
      {end}
    </div>
  );
}
