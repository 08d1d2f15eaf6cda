import { waitingStatuses } from '@filmhold/contracts/hiring';
import { Button } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { type ReactNode, useState } from 'react';
import { ConversationButton } from '../manage/conversation-button.tsx';
import { hasRoom, nameOf, waitingFor } from '../manage/staffing.ts';
import { Toolbar } from '../manage/toolbar.tsx';
import { useAction } from '../manage/use-change.ts';
import { useOutcome } from '../shared/use-outcome.tsx';
import styles from './applicant-card.module.css';
import { type Applicant, DecisionDialog, type Verdict } from './decision-dialog.tsx';
import { useNote } from './use-note.tsx';

export function Decisions({ onDeclineRest, ...applicant }: Applicant & { onDeclineRest: () => void }): ReactNode {
  const { production, position, application } = applicant;
  const { _id: id, status } = application;
  const [asking, setAsking] = useState<Verdict>();
  const [outcome, showOutcome] = useOutcome();
  const [note, noteButton] = useNote(application);
  const waits = waitingStatuses.includes(status);
  const shortlisted = status === 'shortlisted';
  // The applicant never learns of it, so it takes no confirmation.
  const shortlist = useAction(`Kunne ikke ændre status for ${nameOf(application)}.`, () => {
    const body = { status: shortlisted ? 'received' : 'shortlisted' } as const;
    return call('PUT /api/applications/:id/status', { params: { id }, body, keepalive: true });
  });
  const ask = (verdict: Verdict, label: string): ReactNode => (
    <Button variant={verdict === 'hired' ? 'primary' : 'secondary'} onClick={() => setAsking(verdict)}>
      {label}
    </Button>
  );

  return (
    <>
      {note}
      <div className={styles.actions}>
        <div className={styles.verdicts}>
          {waits && (
            <Button variant="secondary" aria-pressed={shortlisted} busy={shortlist.busy} onClick={shortlist.run}>
              {!shortlist.busy && <Icon name="star" />}
              Udvælg
            </Button>
          )}
          {waits && ask('declined', 'Afslag')}
          {(waits || status === 'declined') && hasRoom(position) && ask('hired', 'Hyr')}
          {status === 'hired' && ask('unhired', 'Fortryd hyring')}
        </div>
        <Toolbar>
          {noteButton}
          <ConversationButton production={production} role={position.role} application={application} quiet />
        </Toolbar>
      </div>
      {shortlist.failure && <Notice tone="error">{shortlist.failure}</Notice>}
      {status !== 'withdrawn' && outcome}
      {outcome && status === 'hired' && !hasRoom(position) && waitingFor(position).length > 0 && (
        <Actions>
          <span>Stillingen er besat.</span>
          <Button variant="secondary" onClick={onDeclineRest}>
            Giv de andre svar
          </Button>
        </Actions>
      )}
      {asking && (
        <DecisionDialog {...applicant} verdict={asking} onDone={showOutcome} onClose={() => setAsking(undefined)} />
      )}
    </>
  );
}
