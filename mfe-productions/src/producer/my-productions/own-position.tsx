import { Badge } from '@filmhold/ui/badge.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { type ReactNode, useState } from 'react';
import { positionName, type PositionScope, positionState, tallyOf } from '../../model/staffing.ts';
import { applicationCount, formatCount } from '../../model/wording.ts';
import { useApplicationList } from '../application-list/use-application-list.tsx';
import { ApplicationCard } from './application-card.tsx';
import styles from './own-position.module.css';

export function OwnPosition({ production, position }: PositionScope): ReactNode {
  const { alle: count, nye: fresh } = tallyOf(position);
  const state = positionState(production, position);
  const [shown, setShown] = useState(false);
  const action = shown ? 'Skjul ansøgninger' : 'Vis ansøgninger';
  return (
    <li>
      <div className={styles.row}>
        <div className={styles.summary}>
          <h3>{positionName(position)}</h3>
          <span className="side-text">
            {production.isAdminCreated ? 'Søges hos producenten' : applicationCount(count)}
          </span>
          {fresh > 0 && <Badge tone="accent">{formatCount(fresh, 'ny', 'nye')}</Badge>}
          {position.filled && <Badge tone={state === 'Besat' ? 'success' : 'outline'}>{state}</Badge>}
        </div>
        {count > 0 && (
          <Button
            variant="quiet"
            className={styles.toggle}
            aria-label={`${action} til ${position.label}`}
            aria-expanded={shown}
            onClick={() => setShown(!shown)}
          >
            {action}
            <Icon name="chevron-down" />
          </Button>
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
        <ApplicationCard key={application._id} production={production} role={position.role} application={application} />
      ))}
      {end}
    </div>
  );
}
