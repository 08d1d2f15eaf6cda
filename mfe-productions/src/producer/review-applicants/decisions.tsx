import { waitingStatuses } from '@filmhold/contracts/production/labels';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { type ReactNode, useState } from 'react';
import { useRoom } from '../../api/room.ts';
import { useOneClickChange } from '../../api/use-change.ts';
import { Toolbar } from '../../components/toolbar.tsx';
import { takesHires } from '../../model/room.ts';
import { hasVacancy, nameOf, waitingCount } from '../../model/staffing.ts';
import { ConversationButton } from '../application-list/conversation-button.tsx';
import styles from './applicant-card.module.css';
import { type Applicant, DecisionDialog } from './decision-dialog.tsx';
import type { Decision } from './decision-texts.ts';
import { useNote } from './use-note.tsx';

export function Decisions({ onDeclineRest, ...applicant }: Applicant & { onDeclineRest: () => void }): ReactNode {
  const { production, position, application } = applicant;
  const { _id: id, status, unreachable } = application;
  const [asking, setAsking] = useState<Decision>();
  const [outcome, showOutcome] = useOutcome();
  const [note, noteButton] = useNote(applicant);
  const room = useRoom(applicant);
  const isWaiting = waitingStatuses.includes(status);
  const shortlisted = status === 'shortlisted';
  const body = { status: shortlisted ? 'received' : 'shortlisted', expectedStatus: status } as const;
  // Shortlisting needs no confirmation, because the applicant is never told.
  const shortlist = useOneClickChange({
    failed: `Kunne ikke ændre status for ${nameOf(application)}.`,
    send: () => call('PUT /api/applications/:id/status', { params: { id }, body }),
  });
  const ask = (decision: Decision, label: string): ReactNode => (
    <Button variant={decision === 'hired' ? 'primary' : 'secondary'} onClick={() => setAsking(decision)}>
      {label}
    </Button>
  );

  return (
    <>
      {note}
      <div className={styles.actions}>
        <div className={styles.verdicts}>
          {isWaiting && (
            <Button
              variant="secondary"
              aria-pressed={shortlisted}
              busy={shortlist.busy}
              onClick={shortlist.run}
              icon="star"
            >
              Favorit
            </Button>
          )}
          {isWaiting && ask('declined', 'Afslag')}
          {status === 'declined' && ask('undeclined', 'Fortryd afslag')}
          {(isWaiting || status === 'declined') &&
            takesHires(position, room) &&
            !unreachable &&
            ask('hired', hasVacancy(position) ? 'Hyr' : 'Hyr som afløser')}
          {status === 'hired' && ask('unhired', 'Fortryd hyring')}
        </div>
        <Toolbar>
          {noteButton}
          <ConversationButton production={production} role={position.role} application={application} quiet />
        </Toolbar>
      </div>
      {shortlist.failure && <Banner tone="error">{shortlist.failure}</Banner>}
      {status !== 'withdrawn' && outcome}
      {outcome && status === 'hired' && !hasVacancy(position) && waitingCount(position) > 0 && (
        <Actions>
          <span>Stillingen er besat.</span>
          <Button variant="secondary" onClick={onDeclineRest}>
            Giv de andre svar
          </Button>
        </Actions>
      )}
      {asking && (
        <DecisionDialog {...applicant} decision={asking} onDone={showOutcome} onClose={() => setAsking(undefined)} />
      )}
    </>
  );
}
