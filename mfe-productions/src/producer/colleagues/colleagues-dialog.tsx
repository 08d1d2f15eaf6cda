import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useNavigate } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { ToolButton } from '../../components/toolbar.tsx';
import styles from './colleagues-dialog.module.css';
import { InviteForm } from './invite-form.tsx';
import { PersonRow, type Removal } from './person-row.tsx';

export function ColleaguesButton({ production }: { production: Production }): ReactNode {
  const [open, setOpen] = useState(false);
  const { id, management, isAdminCreated } = production;
  if (!management || isAdminCreated) return null;
  return (
    <>
      <ToolButton onClick={() => setOpen(true)}>Kolleger</ToolButton>
      {open && <ColleaguesDialog id={id} {...management} onClose={() => setOpen(false)} />}
    </>
  );
}

type Props = NonNullable<Production['management']> & { id: string; onClose: () => void };

function ColleaguesDialog({ id, owner, colleagues, invitations, onClose }: Props): ReactNode {
  const { user } = useCurrentUser();
  const navigate = useNavigate();
  const [outcome, showOutcome] = useOutcome();
  const isOwner = owner.userId === user?.id;
  const removal = (personId: string, label: string): Removal => ({
    productionId: id,
    personId,
    label,
    done: 'Adgangen er fjernet.',
    onDone: showOutcome,
  });

  function colleagueRemoval(userId: string): Removal | undefined {
    if (isOwner) return removal(userId, 'Fjern');
    if (userId !== user?.id) return undefined;
    return {
      ...removal(userId, 'Forlad'),
      done: 'Du har forladt produktionen.',
      onDone: (left) => void navigate(pages.ownProductions, { state: { left } }),
    };
  }

  return (
    <Dialog title="Del med kolleger" onClose={onClose}>
      <p>En kollega kan læse ansøgninger, hyre og redigere opslaget. Kun ejeren kan invitere og slette.</p>
      <ul className={styles.people}>
        <PersonRow name={owner.name} roleLabel="Ejer" />
        {colleagues.map(({ userId, name }) => (
          <PersonRow key={userId} name={name} roleLabel="Kollega" removal={colleagueRemoval(userId)} />
        ))}
        {invitations.map(({ id: invitationId, email }) => (
          <PersonRow
            key={invitationId}
            name={email}
            roleLabel="Inviteret"
            removal={isOwner ? removal(invitationId, 'Træk tilbage') : undefined}
          />
        ))}
      </ul>
      {isOwner && <InviteForm productionId={id} onDone={showOutcome} />}
      {outcome}
    </Dialog>
  );
}
