import { decisionBody } from '@filmhold/contracts/production/inputs/applications';
import type { ApplicationStatus } from '@filmhold/contracts/production/labels';
import type { Application } from '@filmhold/contracts/production/replies/application';
import { call } from '@filmhold/web-kit/api.ts';
import { type ReactNode, useState } from 'react';
import { useRoom } from '../../api/room.ts';
import { canBeWrittenTo, nameOf, type PositionScope } from '../../model/staffing.ts';
import { ChangeDialog, type DialogHandlers } from '../dialogs/change-dialog.tsx';
import { ChangedMeanwhile, GoOnButton } from '../dialogs/changed-meanwhile.tsx';
import { MessageField, useSuggestedMessage } from '../dialogs/message-field.tsx';
import { useSeenTerms } from '../dialogs/use-seen-version.tsx';
import { CHOOSE_DAYS, termsToHireOn } from '../terms/suggested-terms.ts';
import { type Decision, decisionTexts, statusNews } from './decision-texts.ts';
import { HireTerms } from './hire-terms.tsx';

export interface Applicant extends PositionScope {
  application: Application;
}

function statusAfter(decision: Decision, { wasShortlisted }: Application): Exclude<ApplicationStatus, 'withdrawn'> {
  if (decision === 'undeclined') return wasShortlisted ? 'shortlisted' : 'received';
  return decision === 'hired' ? 'hired' : 'declined';
}

const hireBody = decisionBody.refine(({ days }) => days, { path: ['days'], message: CHOOSE_DAYS });

export function DecisionDialog(props: Applicant & DialogHandlers & { decision: Decision }): ReactNode {
  const { production, position, application, decision, onDone, onClose } = props;
  const [status] = useState(statusAfter(decision, application));
  // A live update does not change this expectation. Only the user does, after reading what has changed.
  const [expectedStatus, setExpectedStatus] = useState(application.status);
  const declineKind = expectedStatus === 'hired' ? 'unhired' : 'declined';
  const { done, ...words } = decisionTexts(status === 'declined' ? declineKind : decision, application, position);
  const hasMessage = decision !== 'undeclined' && canBeWrittenTo(application);
  // Someone who has talked about an offer may never have applied.
  const declineOccasion = application.offeredTerms ? 'talked' : 'declined';
  const message = useSuggestedMessage(decision === 'hired' || decision === 'unhired' ? decision : declineOccasion);

  const suggested = termsToHireOn(props, application, useRoom(props));
  const [terms] = useState(decision === 'hired' ? suggested : undefined);
  const { version, news } = useSeenTerms(production, terms ? [position.role] : [], suggested);

  const current = application.status;
  const canGoOn = current !== status && current !== 'withdrawn' && decision !== 'undeclined';
  const goOn = <GoOnButton onClick={() => setExpectedStatus(current)} />;
  const changes = current !== expectedStatus && (
    <ChangedMeanwhile choices={canGoOn && goOn}>
      {nameOf(application)} {statusNews[current]}
      {current === status && hasMessage && ' Der bliver ikke sendt en besked mere.'}
    </ChangedMeanwhile>
  );

  return (
    <ChangeDialog
      {...words}
      schema={terms ? hireBody : decisionBody}
      defaultValues={{ status, message, ...terms }}
      draftKey={hasMessage ? `${decision}:${application._id}` : undefined}
      // If the suggested terms have changed since the draft was made, only its message is restored.
      draftBase={terms}
      restoreDraft={({ values, base }) =>
        JSON.stringify(base) === JSON.stringify(terms) ? values : { message: values.message }
      }
      changes={changes || news}
      send={(typed) => {
        const body = {
          status,
          expectedStatus,
          version,
          days: typed.days,
          pay: typed.pay,
          message: hasMessage ? typed.message : '',
        };
        return call('PUT /api/applications/:id/status', { params: { id: application._id }, body });
      }}
      onDone={() => onDone(current === status ? `${nameOf(application)} ${statusNews[status]}` : done)}
      onClose={onClose}
    >
      {terms && <HireTerms production={production} position={position} application={application} />}
      {hasMessage && <MessageField label="Besked til ansøgeren" />}
    </ChangeDialog>
  );
}
