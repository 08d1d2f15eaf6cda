import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { type ReactNode, useState } from 'react';
import { orAlreadyGone } from '../../api/or-already-gone.ts';
import { useOneClickChange } from '../../api/use-change.ts';
import styles from './colleagues-dialog.module.css';

export interface Removal {
  productionId: string;
  /** A colleague's user id, or an invitation's id. */
  personId: string;
  label: string;
  /** The confirmation to show if someone else has already removed them. */
  done: string;
  onDone: (confirmation: string) => void;
}

export function PersonRow({
  name,
  roleLabel,
  removal,
}: {
  name: string;
  roleLabel: string;
  removal?: Removal;
}): ReactNode {
  return (
    <li className={styles.person}>
      <span className="user-text">
        <strong>{name}</strong> <small>{roleLabel}</small>
      </span>
      {removal && <RemoveButton {...removal} />}
    </li>
  );
}

function RemoveButton({ productionId, personId, label, done, onDone }: Removal): ReactNode {
  const [asking, setAsking] = useState(false);
  const params = { id: productionId, userId: personId };
  const { run, busy, failure } = useOneClickChange({
    failed: 'Kunne ikke fjerne adgangen.',
    send: () => orAlreadyGone(call('DELETE /api/production/:id/managers/:userId', { params }), done),
    onDone,
  });
  return (
    <>
      <Button variant="quiet" aria-expanded={asking} disabled={busy} onClick={() => setAsking(!asking)}>
        {asking ? 'Behold' : label}
      </Button>
      {asking && (
        <Banner tone={failure ? 'error' : 'warning'} className={styles.question}>
          <p>{failure ?? 'Det kræver en ny invitation at få adgang igen.'}</p>
          <Actions>
            <Button variant="danger" busy={busy} onClick={run}>
              Ja, {label.toLowerCase()}
            </Button>
          </Actions>
        </Banner>
      )}
    </>
  );
}
