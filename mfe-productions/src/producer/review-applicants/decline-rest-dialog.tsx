import { declineBody } from '@filmhold/contracts/production/inputs/managing';
import { call } from '@filmhold/web-kit/api.ts';
import type { ReactNode } from 'react';
import { useProductionOffers } from '../../api/offers.ts';
import { positionName } from '../../model/staffing.ts';
import { useSeenWaiting } from '../application-list/use-seen-waiting.tsx';
import { ChangeDialog } from '../dialogs/change-dialog.tsx';
import { MessageField, useSuggestedMessage } from '../dialogs/message-field.tsx';
import { declineWarning, type PositionOrProductionProps } from '../open-close/close-dialog.tsx';

export function DeclineRestDialog({
  production,
  position,
  ...handlers
}: Required<PositionOrProductionProps>): ReactNode {
  const message = useSuggestedMessage('declined');
  const { id } = production;
  const { expectedStatuses, changes, canBeTold } = useSeenWaiting(production, [position]);
  const hasOffers = useProductionOffers(production).data?.some(
    ({ role, status, userId }) => role === position.role && status === 'open' && userId,
  );
  return (
    <ChangeDialog
      {...handlers}
      title={`Afslag til resten: ${positionName(position)}`}
      consequence={`${declineWarning([position])}${hasOffers ? ' Åbne tilbud til dem bortfalder.' : ''} Du kan fortryde et afslag senere.`}
      submitLabel="Send afslag"
      failed="Kunne ikke sende afslagene."
      schema={declineBody}
      defaultValues={{ role: position.role, message }}
      draftKey={`decline:${id}:${position.role}`}
      changes={changes}
      send={(typed) => {
        const body = { ...typed, expectedStatuses };
        return call('POST /api/production/:id/decline-waiting', { params: { id }, body });
      }}
    >
      {canBeTold && <MessageField label="Besked til dem, der venter" />}
    </ChangeDialog>
  );
}
