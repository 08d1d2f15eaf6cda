import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { Link, useLocation, useParams } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useCrew } from '../../api/crew.ts';
import { useFreshProduction } from '../../api/fresh-production.ts';
import { useProductionOffers } from '../../api/offers.ts';
import { NoticeList } from '../../components/notice-list.tsx';
import { Section } from '../../components/section.tsx';
import { roomIn } from '../../model/room.ts';
import { hasVacancy } from '../../model/staffing.ts';
import { shootDays } from '../../model/summaries.ts';
import { formatCount } from '../../model/wording.ts';
import { NoProduction } from '../no-production.tsx';
import { CrewList } from './crew-list.tsx';
import { CrewTools } from './crew-tools.tsx';
import styles from './crew.module.css';
import { DayGrid } from './day-grid.tsx';
import { PositionCrew } from './position-crew.tsx';

export default function CrewPage(): ReactNode {
  const { id = '' } = useParams();
  const { user } = useCurrentUser();
  const query = useFreshProduction(id, user !== undefined);
  const production = isRefusal(query.error, 404) ? undefined : query.data;
  const lead =
    production && [shootDays(production), production.town ?? production.location].filter(Boolean).join(' · ');
  return (
    <MembersPage
      eyebrow={production ? 'Holdet på' : 'Produktion'}
      title={production?.title ?? 'Holdet'}
      lead={lead}
      tabTitle={production ? `Holdet på ${production.title}` : 'Holdet'}
      warning="Du skal være logget ind for at se holdet."
    >
      {production ? <Crew key={id} production={production} /> : <NoProduction name="holdet" query={query} />}
    </MembersPage>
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
      <Section id="beskeder" title="Beskeder til holdet">
        <NoticeList production={production} />
      </Section>
      <Section id="holdet" title="Holdet" link={<Link to={pages.jobs}>Dine vilkår</Link>}>
        <CrewList crew={crew} />
      </Section>
    </>
  );
}

function ManagedCrew({ production, crew }: { production: Production; crew: CrewMember[] }): ReactNode {
  const { id, positions } = production;
  const arrival = (useLocation().state as { outcome?: string } | null)?.outcome;
  const [outcome, showOutcome] = useOutcome();
  const offers = useProductionOffers(production);
  const open = offers.data?.filter(({ status }) => status === 'open') ?? [];
  const places = positions.reduce((sum, { count }) => sum + count, 0);
  const taken = positions.reduce((sum, { hired }) => sum + hired, 0);
  const withGaps = positions.filter(
    (position) => !hasVacancy(position) && roomIn(production, position, crew).openDays.length > 0,
  );
  const asked = crew.filter(({ proposedTerms }) => proposedTerms).length;
  return (
    <>
      <div className={styles.tools}>
        {outcome || (arrival && <Banner tone="success">{arrival}</Banner>)}
        <p>
          <strong>
            {taken} af {places} på plads.
          </strong>{' '}
          {withGaps.length > 0 &&
            `${formatCount(withGaps.length, 'besat stilling', 'besatte stillinger')} mangler en afløser. `}
          {open.length > 0 && `${open.length} tilbud venter på svar. `}
          {asked > 0 && `${asked} mangler at svare på nye vilkår.`}
        </p>
        <CrewTools production={production} hasCrew={crew.length > 0} onDone={showOutcome} />
      </div>
      <DayGrid production={production} crew={crew} />
      <Section id="stillinger" title="Stillinger" link={<Link to={pages.applicants(id)}>Se ansøgere</Link>}>
        {offers.isError && !offers.data && (
          <ErrorState title="Kunne ikke hente tilbuddene." onRetry={() => void offers.refetch()} />
        )}
        <div className={styles.positions}>
          {positions.map((position) => (
            <PositionCrew
              key={position.role}
              production={production}
              position={position}
              crew={crew.filter(({ role }) => role === position.role)}
              offers={offers.data?.filter(({ role }) => role === position.role) ?? []}
            />
          ))}
        </div>
      </Section>
      <div className={styles.screenOnly}>
        <Section id="beskeder" title="Beskeder til holdet">
          <NoticeList production={production} crew={crew} />
        </Section>
      </div>
    </>
  );
}
