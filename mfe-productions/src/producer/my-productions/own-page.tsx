import type { Production } from '@filmhold/contracts/production/replies/production';
import { Confirmation } from '@filmhold/ui/banner.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { NextPage } from '@filmhold/ui/show-more.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { useLocation } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useNewVisit, useOwnProductions, VisitContext } from '../../api/own-productions.ts';
import { useWaiting } from '../../api/waiting.ts';
import { CreateLink } from '../../components/create-link.tsx';
import fold from '../../components/fold.module.css';
import { WaitingList } from '../../components/waiting-list.tsx';
import { FOLDED, urgencyOf } from '../../model/urgency.ts';
import { OwnPageFrame } from '../own-page-frame.tsx';
import { OwnProduction } from './own-production.tsx';

export default function OwnPage(): ReactNode {
  const { key, state } = useLocation();
  const { left } = (state ?? {}) as { left?: string };
  const invitations = useWaiting().data?.items.filter(({ kind }) => kind === 'invitation');
  return (
    <OwnPageFrame warning="Du skal være logget ind for at se dine produktioner.">
      {left && <Confirmation>{left}</Confirmation>}
      <WaitingList label="Invitationer" items={invitations ?? []} />
      {/* Following the menu's link to this page again is a new visit, which clears the badge. */}
      <OwnProductions key={key} />
    </OwnPageFrame>
  );
}

/** A production keeps the place that it had when it was first shown, so that no row moves while a manager works. */
function useFirstUrgency(productions: Production[]): (production: Production) => string {
  const [first, setFirst] = useState<Record<string, string>>({});
  const added = productions.filter(({ id }) => !(id in first));
  if (added.length > 0) setFirst({ ...first, ...Object.fromEntries(added.map((each) => [each.id, urgencyOf(each)])) });
  return ({ id }) => first[id] ?? '';
}

function OwnProductions(): ReactNode {
  const visit = useNewVisit();
  const list = useOwnProductions({ visit });
  const [outcome, showOutcome] = useOutcome();
  const urgency = useFirstUrgency(list.data ?? []);
  if (!list.data) return <NotLoaded name="dine produktioner" query={list} />;

  const sorted = list.data.toSorted((one, other) => urgency(one).localeCompare(urgency(other)));
  const { current = [], closed = [] } = Object.groupBy(sorted, (each) =>
    urgency(each) === FOLDED ? 'closed' : 'current',
  );
  const rowOf = (production: Production): ReactNode => (
    <OwnProduction key={production.id} production={production} onDeleted={showOutcome} />
  );
  return (
    <VisitContext value={visit}>
      {outcome}
      {sorted.length > 0 && (
        <div>
          {current.map(rowOf)}
          {closed.length > 0 && (
            <details className={fold.fold} open={current.length === 0}>
              <summary>Lukkede produktioner ({closed.length})</summary>
              {closed.map(rowOf)}
            </details>
          )}
        </div>
      )}
      <NextPage query={list}>Vis flere produktioner</NextPage>
      {sorted.length === 0 && !list.hasNextPage && (
        <EmptyState title="Du har endnu ikke oprettet nogen produktioner." action={<CreateLink />}>
          Når du slår en produktion op, samler vi ansøgningerne her.
        </EmptyState>
      )}
    </VisitContext>
  );
}
