import type { Production } from '@filmhold/contracts/calls/production-reply';
import { buttonClass } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import type { ReactNode } from 'react';
import { LinkedText } from '../manage/linked-text.tsx';
import { countIn, nameOf, type Position, positionName, tallyOf } from '../manage/staffing.ts';
import { useApplicationList } from '../manage/use-application-list.tsx';
import styles from './crew-dialog.module.css';

export function CrewDialog({ production, onClose }: { production: Production; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Holdliste" onClose={onClose}>
      <dl className={styles.crew}>
        {production.positions.map((position) => (
          <Hires key={position.role} production={production} position={position} />
        ))}
      </dl>
      {countIn(production.positions, 'hyret') > 0 && (
        <Actions>
          <a href={`/api/production/${production.id}/crew.csv`} download className={buttonClass()}>
            <Icon name="file" />
            Hent til Excel (CSV)
          </a>
        </Actions>
      )}
    </Dialog>
  );
}

function Hires({ production, position }: { production: Production; position: Position }): ReactNode {
  const { shown, arrivals, end } = useApplicationList(production, position, { filter: 'hyret', order: 'newest' });
  const count = tallyOf(position).hyret;
  return (
    <div>
      <dt className="eyebrow">
        {positionName(position)} · {count} af {position.count}
      </dt>
      {[...arrivals, ...shown]
        .filter(({ status }) => status === 'hired')
        .map((hire) => (
          <dd key={hire._id} className="user-text">
            <strong>{nameOf(hire)}</strong> <LinkedText text={hire.contactinfo} />
          </dd>
        ))}
      {count === 0 ? <dd>Ingen er hyret endnu.</dd> : end && <dd>{end}</dd>}
    </div>
  );
}
