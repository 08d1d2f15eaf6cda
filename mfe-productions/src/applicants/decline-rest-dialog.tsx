import { declineBody } from '@filmhold/contracts/calls/hiring';
import { call } from '@filmhold/web-kit/api.ts';
import type { ReactNode } from 'react';
import { ChangeDialog } from '../manage/change-dialog.tsx';
import { type ScopeProps, whoIsDeclined } from '../manage/close-dialog.tsx';
import { MessageField, useSuggestedMessage } from '../manage/message-field.tsx';
import { positionName } from '../manage/staffing.ts';

export function DeclineRestDialog({ production: { id }, position, ...handlers }: Required<ScopeProps>): ReactNode {
  const message = useSuggestedMessage('declined');
  return (
    <ChangeDialog
      {...handlers}
      title={`Afslag til resten: ${positionName(position)}`}
      consequence={`${whoIsDeclined([position])} Du kan stadig skrive til dem og hyre dem senere.`}
      submitLabel="Send afslag"
      failed="Kunne ikke sende afslagene."
      schema={declineBody}
      defaultValues={{ role: position.role, message }}
      draftKey={`decline:${id}:${position.role}`}
      send={(body) => call('POST /api/production/:id/decline-waiting', { params: { id }, body, keepalive: true })}
    >
      <MessageField label="Besked til dem, der venter" />
    </ChangeDialog>
  );
}
