import { closeBody } from '@filmhold/contracts/production/inputs/managing';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { call } from '@filmhold/web-kit/api.ts';
import type { ReactNode } from 'react';
import { countIn, type Position, positionName, waitingCount } from '../../model/staffing.ts';
import { formatCount } from '../../model/wording.ts';
import { useSeenWaiting } from '../application-list/use-seen-waiting.tsx';
import { ChangeDialog, type DialogHandlers } from '../dialogs/change-dialog.tsx';
import { MessageField, useSuggestedMessage } from '../dialogs/message-field.tsx';
import { LogReasonField, withReason } from './reason-field.tsx';

export interface PositionOrProductionProps extends DialogHandlers {
  production: Production;
  /** If absent, the change applies to the whole production. */
  position?: Position;
}

/** The count points out the shortlisted, who are easy to forget. */
export function countApplicants(all: number, shortlisted: number): string {
  const among = shortlisted > 0 ? `, heraf ${formatCount(shortlisted, 'favorit', 'favoritter')},` : '';
  return formatCount(all, 'ansøger', 'ansøgere') + among;
}

/** Says how many applicants will be declined. */
export function declineWarning(positions: Position[]): string {
  const waiting = waitingCount(...positions);
  if (waiting === 0) return 'Ingen venter på svar.';
  return `${countApplicants(waiting, countIn(positions, 'udvalgt'))} venter på svar og får et afslag på mail.`;
}

export function CloseDialog({ production, position, ...handlers }: PositionOrProductionProps): ReactNode {
  const { id, title } = production;
  const positions = position ? [position] : production.positions;
  const subject = position ? positionName(position) : `„${title}“`;
  const effect = position ? 'Stillingen kan ikke længere søges.' : 'Opslaget forsvinder fra listen.';
  const suggested = useSuggestedMessage('closed');
  const { expectedStatuses, changes, canBeTold } = useSeenWaiting(production, positions);
  return (
    <ChangeDialog
      {...handlers}
      title={`Vil du lukke ${subject}?`}
      consequence={`${effect} ${declineWarning(positions)} Åbne tilbud bortfalder. Du kan genåbne senere.`}
      submitLabel={position ? 'Luk stillingen' : 'Luk produktionen'}
      failed={`Kunne ikke lukke ${subject}.`}
      schema={withReason(closeBody, production)}
      defaultValues={{ role: position?.role, message: suggested, reason: '' }}
      draftKey={`close:${id}:${position?.role ?? ''}`}
      changes={changes}
      send={(typed) => {
        const body = { ...typed, expectedStatuses };
        return call('POST /api/production/:id/close', { params: { id }, body });
      }}
    >
      {canBeTold && <MessageField label="Besked til dem, der venter" />}
      {production.isAdminCreated && <LogReasonField />}
    </ChangeDialog>
  );
}
