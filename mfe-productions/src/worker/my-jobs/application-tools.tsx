import { callUrl } from '@filmhold/contracts/common/call-address';
import type { OwnApplication } from '@filmhold/contracts/production/calls/applications';
import { waitingStatuses } from '@filmhold/contracts/production/labels';
import { shootDaysOf, shootRange } from '@filmhold/contracts/production/shoot';
import { buttonClass } from '@filmhold/ui/button.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { type ReactNode, useState } from 'react';
import { AbsenceDialog, absenceLabel, daysToMark } from '../../components/absence-dialog.tsx';
import { ToolButton } from '../../components/toolbar.tsx';
import { SentDialog } from './sent-dialog.tsx';

interface Props {
  application: OwnApplication;
  onDone: (confirmation: string) => void;
  onToggleSharing: () => void;
  onWithdraw: (applicationId: string) => void;
}

/** A shoot that is too long to list by day gives terms without days, but it still has a calendar event. */
function hasCalendar(hire: OwnApplication): boolean {
  if (hire.terms?.days.length || hire.proposedTerms?.days.length) return true;
  return shootRange(hire) !== undefined && shootDaysOf(hire).length === 0;
}

/** The choices in a job's menu that act on its application or hire. */
export function ApplicationTools({ application, onDone, onToggleSharing, onWithdraw }: Props): ReactNode {
  const { _id: id, status, sharesContact } = application;
  const [showsSent, setShowsSent] = useState(false);
  const [markingAbsence, setMarkingAbsence] = useState(false);
  const isHired = status === 'hired';
  const person = { days: application.terms?.days ?? [], absentDays: application.absentDays };
  return (
    <>
      {daysToMark(person).length > 0 && (
        <ToolButton onClick={() => setMarkingAbsence(true)}>{absenceLabel(person)}</ToolButton>
      )}
      {markingAbsence && (
        <AbsenceDialog
          person={person}
          draftKey={`absence:${id}`}
          send={(body) => call('PUT /api/applications/:id/absence', { params: { id }, body })}
          onDone={onDone}
          onClose={() => setMarkingAbsence(false)}
        />
      )}
      <ToolButton onClick={() => setShowsSent(true)}>Se det, du sendte</ToolButton>
      {showsSent && <SentDialog application={application} onClose={() => setShowsSent(false)} />}
      {isHired && hasCalendar(application) && (
        <a
          href={callUrl('GET /api/applications/:id/calendar.ics', { id })}
          className={buttonClass({ variant: 'quiet' })}
        >
          Føj til kalender
        </a>
      )}
      {isHired && (
        <ToolButton onClick={onToggleSharing}>
          {sharesContact ? 'Skjul min kontaktinformation for holdet' : 'Del min kontaktinformation med holdet'}
        </ToolButton>
      )}
      {(isHired || waitingStatuses.includes(status)) && (
        <ToolButton onClick={() => onWithdraw(id)}>{isHired ? 'Meld fra' : 'Træk tilbage'}</ToolButton>
      )}
    </>
  );
}
