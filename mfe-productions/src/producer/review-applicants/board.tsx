import { idsOf } from '@filmhold/contracts/common/labels';
import { filterNamed } from '@filmhold/contracts/production/applicant-filters';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { matches } from '@filmhold/contracts/production/requirements';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { useSearchParams } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { gapsIn, type Position, tallyOf, waitingCount } from '../../model/staffing.ts';
import styles from './board.module.css';
import { HireShortlistButton } from './hire-shortlist.tsx';
import { PositionNav } from './position-nav.tsx';
import { PositionPanel } from './position-panel.tsx';

function mostUrgentPosition(production: Production): Position | undefined {
  const { positions } = production;
  return (
    positions.find((position) => gapsIn(production, position).length > 0) ??
    positions.find((position) => tallyOf(position).nye > 0) ??
    positions.find((position) => waitingCount(position) > 0)
  );
}

export function Board({ production }: { production: Production }): ReactNode {
  const { positions } = production;
  const [parameters, setParameters] = useSearchParams();
  const [outcome, showOutcome] = useOutcome();
  // The role is chosen once, so that the page does not switch when its last applicant has been answered.
  const [firstRole] = useState(() => mostUrgentPosition(production)?.role);
  const wanted = parameters.get('stilling') ?? firstRole;
  const position = positions.find(({ role }) => role === wanted) ?? positions[0];
  if (!position) return null;
  const filter = filterNamed(parameters.get('vis'));
  const match = position.requires.length > 0 ? idsOf(matches).find((id) => id === parameters.get('krav')) : undefined;

  return (
    <>
      {outcome}
      <HireShortlistButton production={production} onDone={showOutcome} />
      <div className={styles.board}>
        <PositionNav production={production} current={position} />
        <PositionPanel
          key={position.role}
          production={production}
          position={position}
          filter={filter}
          match={match}
          onFilter={(vis, krav) =>
            setParameters({ stilling: position.role, vis, ...(krav && { krav }) }, { replace: true })
          }
        />
      </div>
    </>
  );
}
