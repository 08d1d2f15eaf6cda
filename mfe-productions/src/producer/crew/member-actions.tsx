import type { Day } from '@filmhold/contracts/common/days';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { call } from '@filmhold/web-kit/api.ts';
import { type ReactNode, useState } from 'react';
import { orAlreadyGone } from '../../api/or-already-gone.ts';
import { AbsenceDialog, absenceLabel, daysToMark } from '../../components/absence-dialog.tsx';
import { ActionButton } from '../../components/action-button.tsx';
import { ToolButton } from '../../components/toolbar.tsx';
import { daysToCome } from '../../model/has-passed.ts';
import { takesBookings } from '../../model/room.ts';
import type { PositionScope } from '../../model/staffing.ts';
import { GuestDialog } from '../add-person/guest-dialog.tsx';
import { GuestLinkButton } from './guest-link.tsx';
import type { Need } from './stand-in-dialog.tsx';
import { TermsDialog } from './terms-dialog.tsx';

interface Props extends PositionScope {
  member: CrewMember;
  onCover: (need: Need) => void;
  onDone: (confirmation: string) => void;
}

/** The entries in a crew member's menu. */
export function MemberActions({ production, position, member, onCover, onDone }: Props): ReactNode {
  const { _id: id, userId, name, proposalId } = member;
  const [editing, setEditing] = useState(false);
  const [markingAbsence, setMarkingAbsence] = useState(false);
  const Editor = userId ? TermsDialog : GuestDialog;
  const params = { id: production.id, memberId: id };
  const removed = `${name} er fjernet fra holdet.`;

  function goOnToStandIn(confirmation: string, newDays: Day[]): void {
    onDone(confirmation);
    const days = daysToCome(newDays);
    if (days.length > 0 && takesBookings(production, position, { full: [], openDays: days }))
      onCover({ role: member.role, days, absentee: member });
  }

  return (
    <>
      {daysToMark(member).length > 0 && (
        <ToolButton onClick={() => setMarkingAbsence(true)}>{absenceLabel(member)}</ToolButton>
      )}
      <GuestLinkButton production={production} member={member} />
      <ToolButton onClick={() => setEditing(true)}>
        {userId ? 'Foreslå nye vilkår' : 'Ret dage, løn og kontakt'}
      </ToolButton>
      {proposalId && (
        <ActionButton
          variant="quiet"
          failed="Kunne ikke trække forslaget tilbage."
          send={() => call('DELETE /api/applications/:id/terms', { params: { id }, query: { proposalId } })}
          onDone={onDone}
        >
          Træk forslaget tilbage
        </ActionButton>
      )}
      {member.done === false && (
        <ActionButton
          variant="quiet"
          failed="Kunne ikke markere arbejdet."
          question={{
            title: `Har ${name} gjort sit arbejde færdigt?`,
            text: 'Så bliver det en bekræftet credit, som står i produktionens ejers navn.',
            confirmLabel: 'Ja, det er udført',
          }}
          send={() => call('POST /api/applications/:id/done', { params: { id } })}
          onDone={onDone}
        >
          Arbejdet er udført
        </ActionButton>
      )}
      {!userId && (
        <ActionButton
          variant="quiet"
          failed={`Kunne ikke fjerne ${name}.`}
          question={{
            title: `Vil du fjerne ${name} fra holdet?`,
            text: `Pladsen bliver ledig, og linket holder op med at virke. ${member.noticeObstacle ? 'Vi sender ingen besked, så sig det selv.' : 'Er der dage tilbage, sender vi en mail.'}`,
            confirmLabel: 'Ja, fjern',
          }}
          send={() => orAlreadyGone(call('DELETE /api/production/:id/crew/:memberId', { params }), removed)}
          onDone={onDone}
        >
          Fjern fra holdet
        </ActionButton>
      )}
      {markingAbsence && (
        <AbsenceDialog
          person={member}
          name={name}
          draftKey={`absence:${id}`}
          send={(body) => call('PUT /api/applications/:id/absence', { params: { id }, body })}
          onDone={goOnToStandIn}
          onClose={() => setMarkingAbsence(false)}
        />
      )}
      {editing && (
        <Editor
          production={production}
          position={position}
          member={member}
          onDone={onDone}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
