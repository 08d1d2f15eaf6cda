import type { Production } from '@filmhold/contracts/calls/production-reply';
import { buttonClass } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import type { ReactNode } from 'react';
import { LinkedText } from '../manage/linked-text.tsx';
import { nameOf, positionName, withStatus } from '../manage/staffing.ts';
import styles from './crew-dialog.module.css';

export function CrewDialog({ production, onClose }: { production: Production; onClose: () => void }): ReactNode {
  const crew = production.positions.map((position) => ({ position, hires: withStatus(position, 'hired') }));
  return (
    <Dialog title="Holdliste" onClose={onClose}>
      <dl className={styles.crew}>
        {crew.map(({ position, hires }) => (
          <div key={position.role}>
            <dt className="eyebrow">
              {positionName(position)} · {hires.length} af {position.count}
            </dt>
            {hires.map((hire) => (
              <dd key={hire._id} className="user-text">
                <strong>{nameOf(hire)}</strong> <LinkedText text={hire.contactinfo} />
              </dd>
            ))}
            {hires.length === 0 && <dd>Ingen er hyret endnu.</dd>}
          </div>
        ))}
      </dl>
      {crew.some(({ hires }) => hires.length > 0) && (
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
