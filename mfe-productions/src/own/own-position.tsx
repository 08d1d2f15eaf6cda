import type { Production } from '@filmhold/contracts/calls/production-reply';
import { Badge } from '@filmhold/ui/badge.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { type ReactNode, useState } from 'react';
import { positionName, positionState } from '../manage/staffing.ts';
import { applicationCount, formatCount } from '../shared/wording.ts';
import { ApplicationCard } from './application-card.tsx';
import styles from './own-position.module.css';

interface Props {
  production: Production;
  position: Production['positions'][number];
}

export function OwnPosition({ production, position }: Props): ReactNode {
  const { role, label, applications } = position;
  const state = positionState(production, position);
  const [shown, setShown] = useState(false);
  const fresh = applications.filter(({ isNew }) => isNew).length;
  const action = shown ? 'Skjul ansøgninger' : 'Vis ansøgninger';
  return (
    <li>
      <div className={styles.row}>
        <div className={styles.summary}>
          <h3>{positionName(position)}</h3>
          <span className={styles.count}>
            {production.isAdminCreated ? 'Søges hos producenten' : applicationCount(applications.length)}
          </span>
          {fresh > 0 && <Badge tone="accent">{formatCount(fresh, 'ny', 'nye')}</Badge>}
          {position.filled && <Badge tone={state === 'Besat' ? 'success' : 'outline'}>{state}</Badge>}
        </div>
        {applications.length > 0 && (
          <Button
            variant="quiet"
            className={styles.toggle}
            aria-label={`${action} til ${label}`}
            aria-expanded={shown}
            onClick={() => setShown(!shown)}
          >
            {action}
            <Icon name="chevron-down" />
          </Button>
        )}
      </div>
      {shown && (
        <div className={styles.applications}>
          {applications.map((application) => (
            <ApplicationCard key={application._id} production={production} role={role} application={application} />
          ))}
        </div>
      )}
    </li>
  );
}
