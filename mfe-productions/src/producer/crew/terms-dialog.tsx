import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { proposalBody } from '@filmhold/contracts/production/inputs/terms';
import { describeTerms } from '@filmhold/contracts/production/terms';
import { Banner } from '@filmhold/ui/banner.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { type ReactNode, useState } from 'react';
import { UNREACHABLE } from '../../model/offer-wording.ts';
import type { PositionScope } from '../../model/staffing.ts';
import { ChangeDialog, type DialogHandlers } from '../dialogs/change-dialog.tsx';
import { ChangedMeanwhile, GoOnButton } from '../dialogs/changed-meanwhile.tsx';
import { MessageField } from '../dialogs/message-field.tsx';
import { TermsFields } from '../terms/terms-fields.tsx';
import { termsValuesOf } from '../terms/terms-values.ts';

interface Props extends DialogHandlers, PositionScope {
  member: CrewMember;
}

export function TermsDialog({ production, position, member, ...handlers }: Props): ReactNode {
  const { _id: id, userId, name, days, pay = null, proposedTerms, proposalId = '' } = member;
  const [startedFrom] = useState(proposedTerms ?? { days, pay });
  // A live update does not change this expectation. Only the user does, after reading what has changed.
  const [expectedProposalId, setExpectedProposalId] = useState(proposalId);
  const goOn = <GoOnButton onClick={() => setExpectedProposalId(proposalId)} />;
  const changes = proposalId !== expectedProposalId && (
    <ChangedMeanwhile choices={goOn}>
      {proposedTerms ? 'Der er sendt et andet forslag.' : 'Det sidste forslag er besvaret eller trukket tilbage.'}{' '}
      {describeTerms(proposedTerms ?? { days, pay }).join('. ')}
    </ChangedMeanwhile>
  );
  return (
    <ChangeDialog
      {...handlers}
      title={`Nye vilkår for ${name}`}
      consequence="Vi sender forslaget på mail. Det aftalte gælder, til der er sagt ja."
      submitLabel="Send forslag"
      failed="Kunne ikke sende forslaget."
      schema={proposalBody}
      defaultValues={{ ...termsValuesOf(startedFrom), message: '' }}
      draftKey={`terms:${id}`}
      draftBase={startedFrom}
      changes={changes}
      send={(typed) =>
        call('PUT /api/applications/:id/terms', { params: { id }, body: { ...typed, expectedProposalId } })
      }
    >
      <TermsFields
        open
        production={production}
        position={position}
        held={days}
        people={userId ? [{ userId, name }] : []}
      />
      {member.unreachable ? <Banner tone="warning">{UNREACHABLE}</Banner> : <MessageField label="Hvorfor?" rows={2} />}
    </ChangeDialog>
  );
}
