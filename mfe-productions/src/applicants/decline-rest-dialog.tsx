import { declineBody } from '@filmhold/contracts/calls/hiring';
import { call } from '@filmhold/web-kit/api.ts';
import type { ReactNode } from 'react';
import { ChangeDialog } from '../manage/change-dialog.tsx';
import { declineWarning, type PositionOrProductionProps } from '../manage/close-dialog.tsx';
import { MessageField, useSuggestedMessage } from '../manage/message-field.tsx';
import { positionName } from '../manage/staffing.ts';

export function DeclineRestDialog({
  production: { id },
  position,
  ...handlers
}: Required<PositionOrProductionProps>): ReactNode {
  const message = useSuggestedMessage('declined');
  return (
    <ChangeDialog
      {...handlers}
      title={`Afslag til resten: ${positionName(position)}`}
      consequence={`${declineWarning([position])} Du kan stadig skrive til dem og hyre dem senere.`}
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
