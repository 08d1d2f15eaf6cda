import type { Production } from '@filmhold/contracts/calls/production-reply';
import { pages } from '@filmhold/contracts/pages';
import { Button } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useNavigate } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useOutcome } from '../shared/use-outcome.tsx';
import { InviteForm } from './invite-form.tsx';
import { Member, type Removal } from './member.tsx';
import styles from './share-dialog.module.css';

export function ShareButton({ production }: { production: Production }): ReactNode {
  const [open, setOpen] = useState(false);
  const { id, management, isAdminCreated } = production;
  if (!management || isAdminCreated) return null;
  return (
    <>
      <Button variant="quiet" onClick={() => setOpen(true)}>
        Kolleger
      </Button>
      {open && <ShareDialog id={id} {...management} onClose={() => setOpen(false)} />}
    </>
  );
}

type Props = NonNullable<Production['management']> & { id: string; onClose: () => void };

function ShareDialog({ id, owner, colleagues, invitations, onClose }: Props): ReactNode {
  const { user } = useCurrentUser();
  const navigate = useNavigate();
  const [outcome, showOutcome] = useOutcome();
  const owns = owner.userId === user?.id;
  const removal = (memberId: string, label: string): Removal => ({
    productionId: id,
    memberId,
    label,
    onDone: showOutcome,
  });

  function colleagueRemoval(userId: string): Removal | undefined {
    if (owns) return removal(userId, 'Fjern');
    if (userId !== user?.id) return undefined;
    return { ...removal(userId, 'Forlad'), onDone: (left) => void navigate(pages.ownProductions, { state: { left } }) };
  }

  return (
    <Dialog title="Del med kolleger" onClose={onClose}>
      <p>En kollega kan læse ansøgninger, hyre og redigere opslaget. Kun ejeren kan invitere og slette.</p>
      <ul className={styles.members}>
        <Member name={owner.name} standing="Ejer" />
        {colleagues.map(({ userId, name }) => (
          <Member key={userId} name={name} standing="Kollega" removal={colleagueRemoval(userId)} />
        ))}
        {invitations.map(({ id: invitationId, email }) => (
          <Member
            key={invitationId}
            name={email}
            standing="Inviteret"
            removal={owns ? removal(invitationId, 'Træk tilbage') : undefined}
          />
        ))}
      </ul>
      {owns && <InviteForm productionId={id} onDone={showOutcome} />}
      {outcome}
    </Dialog>
  );
}
