import { closeBody } from '@filmhold/contracts/calls/hiring';
import type { Production } from '@filmhold/contracts/calls/production-reply';
import { call } from '@filmhold/web-kit/api.ts';
import type { ReactNode } from 'react';
import { counted } from '../shared/wording.ts';
import { ChangeDialog, type DialogHandlers } from './change-dialog.tsx';
import { MessageField, useSuggestedMessage } from './message-field.tsx';
import { ReasonField, withReason } from './reason-field.tsx';
import { type Position, positionName, waitingFor } from './staffing.ts';

export interface ScopeProps extends DialogHandlers {
  production: Production;
  /** Without it, the whole production. */
  position?: Position;
}

/** Who gets a no. The shortlisted are named apart, because it is easy to forget that they count. */
export function whoIsDeclined(positions: Position[]): string {
  const waiting = positions.flatMap(waitingFor);
  if (waiting.length === 0) return 'Ingen venter på svar.';
  const shortlisted = waiting.filter(({ status }) => status === 'shortlisted').length;
  const among = shortlisted > 0 ? `, heraf ${counted(shortlisted, 'udvalgt', 'udvalgte')},` : '';
  return `${counted(waiting.length, 'ansøger', 'ansøgere')}${among} venter på svar og får et afslag på mail.`;
}

export function CloseDialog({ production, position, ...handlers }: ScopeProps): ReactNode {
  const { id, title } = production;
  const positions = position ? [position] : production.positions;
  const subject = position ? positionName(position) : `„${title}“`;
  const effect = position ? 'Stillingen kan ikke længere søges.' : 'Opslaget forsvinder fra listen.';
  const suggested = useSuggestedMessage('closed');
  return (
    <ChangeDialog
      {...handlers}
      title={`Vil du lukke ${subject}?`}
      consequence={`${effect} ${whoIsDeclined(positions)} Du kan genåbne senere.`}
      submitLabel={position ? 'Luk stillingen' : 'Luk produktionen'}
      failed={`Kunne ikke lukke ${subject}.`}
      schema={withReason(closeBody, production)}
      defaultValues={{ role: position?.role, message: suggested, reason: '' }}
      draftKey={`close:${id}:${position?.role ?? ''}`}
      send={(body) => call('POST /api/production/:id/close', { params: { id }, body, keepalive: true })}
    >
      {positions.flatMap(waitingFor).length > 0 && <MessageField label="Besked til dem, der venter" />}
      {production.isAdminCreated && <ReasonField />}
    </ChangeDialog>
  );
}
