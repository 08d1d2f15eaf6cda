import { callUrl } from '@filmhold/contracts/common/call-address';
import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { Link, useParams } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useCrew } from '../../api/crew.ts';
import { useFreshProduction } from '../../api/fresh-production.ts';
import { NoticeList } from '../../components/notice-list.tsx';
import { Section } from '../../components/section.tsx';
import { ToolButton } from '../../components/toolbar.tsx';
import { placesTaken } from '../../model/staffing.ts';
import { shootDays } from '../../model/summaries.ts';
import { ProductionPage } from '../production-page/production-page.tsx';
import { CrewList } from './crew-list.tsx';
import { CrewPhone } from './crew-phone.tsx';
import { ManagedCrew } from './managed-crew.tsx';

const WARNING = 'Du skal være logget ind for at se holdet.';

export default function CrewPage(): ReactNode {
  const { id = '' } = useParams();
  const { user } = useCurrentUser();
  const query = useFreshProduction(id, user !== undefined);
  const production = isRefusal(query.error, 404) ? undefined : query.data;
  if (production && !production.canManage) {
    const lead = [shootDays(production), production.town ?? production.location].filter(Boolean).join(' · ');
    return (
      <MembersPage title={production.title} lead={lead} tabTitle={`Hold: ${production.title}`} warning={WARNING}>
        <Crew production={production} />
      </MembersPage>
    );
  }
  const tools = production && placesTaken(production) > 1 && <ListTools id={id} />;
  return (
    <ProductionPage
      production={production}
      tab="Hold"
      tools={tools}
      title="Hold"
      name="holdet"
      query={query}
      warning={WARNING}
    >
      {production && <Crew production={production} />}
    </ProductionPage>
  );
}

function ListTools({ id }: { id: string }): ReactNode {
  return (
    <>
      <ToolButton onClick={() => print()}>Udskriv holdlisten</ToolButton>
      <a href={callUrl('GET /api/production/:id/crew.xlsx', { id })} download>
        Hent til Excel
      </a>
      <a href={callUrl('GET /api/production/:id/crew.csv', { id })} download>
        Hent CSV
      </a>
    </>
  );
}

function Crew({ production }: { production: Production }): ReactNode {
  const query = useCrew(production);
  const crew = query.data;
  if (isRefusal(query.error, 404)) {
    return <EmptyState title="Du er ikke på dette hold." action={<Link to={pages.jobs}>Se Mine job</Link>} />;
  }
  if (!crew) return <NotLoaded name="holdet" query={query} />;
  if (production.canManage) return <ManagedCrew production={production} crew={crew} />;
  return (
    <>
      <NoticeList production={production} />
      <CrewPhone production={production} />
      <Section id="holdet" title="Holdet" link={<Link to={pages.jobs}>Dine vilkår</Link>}>
        <CrewList crew={crew} />
      </Section>
    </>
  );
}
