import { type Application, decisionBody } from '@filmhold/contracts/calls/applications';
import type { Production } from '@filmhold/contracts/calls/production-reply';
import { call } from '@filmhold/web-kit/api.ts';
import type { ReactNode } from 'react';
import { ChangeDialog, type DialogHandlers } from '../manage/change-dialog.tsx';
import { MessageField, useSuggestedMessage } from '../manage/message-field.tsx';
import { nameOf, type Position, positionName } from '../manage/staffing.ts';

export interface Applicant {
  production: Production;
  position: Position;
  application: Application;
}

export type Decision = 'hired' | 'declined' | 'unhired';

function textsFor(
  decision: Decision,
  name: string,
  job: string,
): Record<'title' | 'consequence' | 'submitLabel' | 'failed' | 'done', string> {
  return {
    hired: {
      title: `Vil du hyre ${name} som ${job}?`,
      consequence: 'Vi sender en mail med det samme og åbner en samtale mellem jer.',
      submitLabel: 'Hyr og send besked',
      failed: `Kunne ikke hyre ${name}.`,
      done: `${name} er hyret og får besked.`,
    },
    declined: {
      title: `Vil du give ${name} afslag?`,
      consequence: 'Vi sender en mail med det samme. Du kan stadig hyre vedkommende senere.',
      submitLabel: 'Send afslag',
      failed: `Kunne ikke sende afslaget til ${name}.`,
      done: `${name} får dit afslag.`,
    },
    unhired: {
      title: `Vil du fortryde hyringen af ${name}?`,
      consequence: `Vi sender en mail med det samme, og pladsen som ${job} bliver ledig igen.`,
      submitLabel: 'Fortryd og send besked',
      failed: `Kunne ikke fortryde hyringen af ${name}.`,
      done: `${name} er ikke længere hyret og får besked.`,
    },
  }[decision];
}

export function DecisionDialog(props: Applicant & DialogHandlers & { decision: Decision }): ReactNode {
  const { position, application, decision, onDone, onClose } = props;
  const { done, ...words } = textsFor(decision, nameOf(application), positionName(position));
  const message = useSuggestedMessage(decision);
  const params = { id: application._id };
  return (
    <ChangeDialog
      {...words}
      schema={decisionBody}
      defaultValues={{ status: decision === 'hired' ? 'hired' : 'declined', message }}
      draftKey={`${decision}:${application._id}`}
      send={(body) => call('PUT /api/applications/:id/status', { params, body, keepalive: true })}
      onDone={() => onDone(done)}
      onClose={onClose}
    >
      <MessageField label="Besked til ansøgeren" />
    </ChangeDialog>
  );
}
