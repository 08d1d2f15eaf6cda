import { Confirmation } from '@filmhold/ui/banner.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { NextPage } from '@filmhold/ui/show-more.tsx';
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
      {left && <Confirmation>{left}</Confirmation>}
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
  const productions = list.data;
  const [outcome, showOutcome] = useOutcome();
  if (!productions) return <NotLoaded name="dine produktioner" query={list} />;
  return (
    <VisitContext value={visit}>
      {outcome}
      {productions.map((production) => (
        <OwnProduction key={production.id} production={production} onDeleted={showOutcome} />
      ))}
      <NextPage query={list}>Vis flere produktioner</NextPage>
      {productions.length === 0 && !list.hasNextPage && (
        <EmptyState title="Du har endnu ikke oprettet nogen produktioner." action={<CreateLink />}>
          Når du slår en produktion op, samler vi ansøgningerne her.
        </EmptyState>
      )}
    </VisitContext>
  );
}
