import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useParams } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useNewVisit, useOwnProductions, VisitContext } from '../../api/own-productions.ts';
import { ProductionPage } from '../production-page/production-page.tsx';
import { Board } from './board.tsx';

export default function ApplicantsPage(): ReactNode {
  const { id = '' } = useParams();
  return <Applicants key={id} id={id} />;
}

function Applicants({ id }: { id: string }): ReactNode {
  const visit = useNewVisit();
  const { user } = useCurrentUser();
  const query = useOwnProductions({ visit, productionId: id }, user !== undefined);
  const production = query.data?.[0];
  return (
    <VisitContext value={visit}>
      <ProductionPage
        production={production}
        tab="Ansøgere"
        title="Ansøgere"
        name="ansøgerne"
        query={query}
        warning="Du skal være logget ind for at se ansøgerne."
      >
        {production && <Board production={production} />}
      </ProductionPage>
    </VisitContext>
  );
}
