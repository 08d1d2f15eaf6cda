import { describeDays } from '@filmhold/contracts/production/day-lists';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { type ReactNode, useState } from 'react';
import { useRoom } from '../../api/room.ts';
import { Toolbar, ToolButton } from '../../components/toolbar.tsx';
import { hasVacancy, positionName, positionState, waitingCount } from '../../model/staffing.ts';
import { AddPersonButton } from '../add-person/add-person.tsx';
import { OpenCloseButton } from '../open-close/open-close-button.tsx';
import { ApplicantList, type ListProps } from './applicant-list.tsx';
import styles from './board.module.css';
import { DeclineRestDialog } from './decline-rest-dialog.tsx';
import { GapBanner } from './gap-banner.tsx';

export function PositionPanel(props: ListProps): ReactNode {
  const { production, position } = props;
  const [outcome, showOutcome] = useOutcome();
  const [declining, setDeclining] = useState(false);
  const waiting = waitingCount(position);
  const { openDays } = useRoom(props);
  const scope = { production, position, onDone: showOutcome };
  return (
    <section aria-label={position.label} className={styles.panel}>
      <header className={styles.heading}>
        <h2>{positionName(position)}</h2>
        <p>
          {positionState(production, position)} · {position.hired} af {position.count} hyret
          {!hasVacancy(position) && openDays.length > 0 && ` · Mangler ${describeDays(openDays)}`}
        </p>
        <Toolbar>
          {waiting > 0 && <ToolButton onClick={() => setDeclining(true)}>Afslag til resten ({waiting})</ToolButton>}
          <AddPersonButton variant="quiet" {...scope} />
          <OpenCloseButton {...scope} />
        </Toolbar>
      </header>
      {outcome}
      <GapBanner {...props} onDone={showOutcome} />
      <ApplicantList {...props} onDeclineRest={() => setDeclining(true)} />
      {declining && <DeclineRestDialog {...scope} onClose={() => setDeclining(false)} />}
    </section>
  );
}
