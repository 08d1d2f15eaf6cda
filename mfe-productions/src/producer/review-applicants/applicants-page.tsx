import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { useParams } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useNewVisit, useOwnProductions, VisitContext } from '../../api/own-productions.ts';
import { NoProduction } from '../no-production.tsx';
import { ProductionStatus } from '../production-status.tsx';
import { Board } from './board.tsx';
import { ProductionTools } from './production-tools.tsx';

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
      <MembersPage
        eyebrow={production ? 'Ansøgere til' : 'Din produktion'}
        title={production?.title ?? 'Ansøgere'}
        lead={production && <ProductionStatus production={production} />}
        actions={production && <ProductionTools production={production} />}
        tabTitle={production ? `Ansøgere til ${production.title}` : 'Ansøgere'}
        warning="Du skal være logget ind for at se ansøgerne."
      >
        {production ? <Board production={production} /> : <NoProduction name="ansøgerne" query={query} />}
      </MembersPage>
    </VisitContext>
  );
}
