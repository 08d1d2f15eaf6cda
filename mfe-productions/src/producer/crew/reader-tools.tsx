import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { call } from '@filmhold/web-kit/api.ts';
import type { ReactNode } from 'react';
import { ActionButton } from '../../components/action-button.tsx';
import { Toolbar } from '../../components/toolbar.tsx';
import { GuestLinkButton } from './guest-link.tsx';

interface Props {
  production: Production;
  member: CrewMember;
  noticeId: string;
  onDone: (confirmation: string) => void;
}

/** What a manager can do about someone who has not confirmed a notice. */
export function ReaderTools({ production, member, noticeId: id, onDone }: Props): ReactNode {
  const { _id: memberId, name } = member;
  return (
    <Toolbar>
      <GuestLinkButton production={production} member={member} />
      <ActionButton
        variant="quiet"
        failed="Kunne ikke gemme bekræftelsen."
        question={{
          title: `Har ${name} bekræftet beskeden?`,
          text: 'Så står den som læst, og det kan ikke fortrydes.',
          confirmLabel: 'Ja, bekræftet',
        }}
        send={() => call('POST /api/notices/:id/seen', { params: { id }, body: { memberId } })}
        onDone={onDone}
      >
        Bekræftet på telefon
      </ActionButton>
    </Toolbar>
  );
}
