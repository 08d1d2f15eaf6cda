import { Banner } from '@filmhold/ui/banner.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { ShowMore } from '@filmhold/ui/show-more.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { MembersOnly } from '@filmhold/web-kit/members-only.tsx';
import { useLocation } from '@filmhold/web-kit/shared.ts';
import { TitledPage } from '@filmhold/web-kit/titled-page.tsx';
import type { ReactNode } from 'react';
import { useNewVisit, useOwnProductions, VisitContext } from '../../api/own-productions.ts';
import { CreateLink } from '../../components/create-link.tsx';
import { OwnProduction } from './own-production.tsx';

export default function OwnPage(): ReactNode {
  const { key, state } = useLocation();
  const { left } = (state ?? {}) as { left?: string };
  return (
    <TitledPage eyebrow="Din profil" title="Dine produktioner">
      {' '}
      {left && (
        <Banner tone="success" focus>
          {left}
        </Banner>
      )}
      <MembersOnly warning="Du skal være logget ind for at se dine produktioner.">
        {/* Following the menu's link to this page again is a new visit, which clears the badge. */}
        <OwnProductions key={key} />
      </MembersOnly>
    </TitledPage>
  );
}

function OwnProductions(): ReactNode {
  const visit = useNewVisit();
  const list = useOwnProductions({ visit });
  const { data: productions, isPending, refetch } = list;
  const [outcome, showOutcome] = useOutcome();
  if (isPending) return <Loading label="Henter dine produktioner…" />;
  if (!productions) return <ErrorState title="Kunne ikke hente dine produktioner." onRetry={() => void refetch()} />;
  return (
    <VisitContext value={visit}>
      {outcome}
      {productions.map((production) => (
        <OwnProduction key={production.id} production={production} onDeleted={showOutcome} />
      ))}
      {list.hasNextPage && (
        <ShowMore
          busy={list.isFetchingNextPage}
          failed={list.isFetchNextPageError}
          onClick={() => void list.fetchNextPage()}
        >
          Vis flere produktioner
        </ShowMore>
      )}
      {productions.length === 0 && !list.hasNextPage && (
        <EmptyState title="Du har endnu ikke oprettet nogen produktioner." action={<CreateLink />}>
          Når du slår en produktion op, samler vi ansøgningerne her.
        </EmptyState>
      )}
    </VisitContext>
  );
}
