import { adminUsers } from '@filmhold/contracts/auth/pages';
import { formatDay } from '@filmhold/contracts/common/days';
import type { ExternalPosting } from '@filmhold/contracts/production/calls/takeover';
import * as pages from '@filmhold/contracts/production/pages';
import { Banner } from '@filmhold/ui/banner.tsx';
import { formatDate, formatDateAndTime } from '@filmhold/ui/dates.ts';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { Facts } from '@filmhold/ui/facts.tsx';
import { AdminPage } from '@filmhold/web-kit/admin-page.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { Link, useLocation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useExternalPostings } from '../../api/moderation.ts';
import { useFeaturedProductions } from '../../api/productions.ts';
import { Entries, Entry } from '../../components/entries.tsx';
import { ProductionBadges } from '../../components/production-badges.tsx';
import { Section } from '../../components/section.tsx';
import { HandOverButton } from '../external-posting/hand-over-button.tsx';
import { closeOrReopen, unfeature } from './admin-actions.ts';
import { Paging, usePage } from './paging.tsx';
import { useAdminActions } from './use-admin-actions.tsx';

const noneFeatured = (
  <EmptyState
    title="Ingen produktioner er fremhævet."
    action={
      <ButtonLink to={pages.productions} variant="secondary">
        Find en produktion
      </ButtonLink>
    }
  >
    Du fremhæver en produktion fra dens egen side.
  </EmptyState>
);
const noneExternal = (
  <EmptyState title="Ingen eksterne opslag.">
    Opret et på vegne af en producent, der ikke selv er på Filmhold.
  </EmptyState>
);

export default function PostingsPage(): ReactNode {
  return (
    <AdminPage title="Opslag" lead="Forsidens fremhævede produktioner, og opslag på vegne af producenter udefra.">
      <Postings />
    </AdminPage>
  );
}

function Postings(): ReactNode {
  const page = String(usePage());
  const featured = useFeaturedProductions();
  const external = useExternalPostings({ page });
  const { dialogAndOutcome, buttonFor } = useAdminActions();
  const arrivedWith = useLocation().state as { outcome?: string } | null;
  return (
    <>
      {arrivedWith?.outcome && <Banner tone="success">{arrivedWith.outcome}</Banner>}
      {dialogAndOutcome}
      {page === '1' && (
        <Section id="fremhaevede" title="Fremhævede">
          <Entries name="de fremhævede" query={featured} items={featured.data?.productions} empty={noneFeatured}>
            {(posting) => (
              <Posting key={posting.id} posting={posting}>
                {buttonFor(unfeature(posting))}
              </Posting>
            )}
          </Entries>
        </Section>
      )}
      <Section
        id="eksterne"
        title="Eksterne opslag"
        link={<Link to="/produktioner/admin-opret">Opret eksternt opslag</Link>}
      >
        <Entries name="de eksterne opslag" query={external} items={external.data?.productions} empty={noneExternal}>
          {(posting) => (
            <Posting key={posting.id} posting={posting}>
              {posting.isAdminCreated && (
                <>
                  <ButtonLink to={pages.editProduction(posting.id)} variant="secondary">
                    Rediger
                  </ButtonLink>
                  {buttonFor(closeOrReopen(posting))}
                  <HandOverButton posting={posting} />
                </>
              )}
            </Posting>
          )}
        </Entries>
        <Paging total={external.data?.total} />
      </Section>
    </>
  );
}

function Posting({ posting, children }: { posting: ExternalPosting; children: ReactNode }): ReactNode {
  const { id, title, positions, deadline, linkExpiresAt, takenOver } = posting;
  return (
    <Entry label={title} Heading="h3" title={<Link to={pages.production(id)}>{title}</Link>} actions={children}>
      <ProductionBadges production={posting} />
      <Facts
        layout="lines"
        facts={{
          Stillinger: positions.map(({ label }) => label).join(', '),
          Frist: deadline && formatDay(deadline),
          'Link til producenten': linkExpiresAt && `Virker til ${formatDateAndTime(linkExpiresAt)}`,
          Overtaget: takenOver && (
            <>
              {formatDate(takenOver.at)} af{' '}
              <Link to={`${adminUsers}?q=${takenOver.owner.userId}`}>{takenOver.owner.name}</Link>
            </>
          ),
        }}
      />
    </Entry>
  );
}
