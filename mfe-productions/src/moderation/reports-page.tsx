import { pages } from '@filmhold/contracts/pages';
import { buttonClass } from '@filmhold/ui/button.tsx';
import { formatDate, formatTime } from '@filmhold/ui/dates.ts';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { AdminPage } from '@filmhold/web-kit/admin-page.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { Link, useQuery } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { Entries, Entry, Quote } from '../shared/entries.tsx';
import { PRODUCTIONS_KEY } from '../shared/queries.ts';
import { reportActions } from './admin-actions.ts';
import { Paging, usePage } from './paging.tsx';
import { useAdminActions } from './use-admin-actions.tsx';

export default function ReportsPage(): ReactNode {
  return (
    <AdminPage title="Anmeldelser" lead="Opslag, som nogen har anmeldt, og som venter på din afgørelse.">
      <Reports />
    </AdminPage>
  );
}

function Reports(): ReactNode {
  const page = String(usePage());
  const query = useQuery({
    queryKey: [PRODUCTIONS_KEY, 'reports', page],
    queryFn: () => call('GET /api/admin/reports', { query: { page } }),
  });
  const { dialogAndOutcome, buttonFor } = useAdminActions();
  const log = (
    <Link to={pages.adminLog} className={buttonClass({ variant: 'secondary' })}>
      Se tidligere afgørelser
    </Link>
  );
  const empty = (
    <EmptyState title="Ingen åbne anmeldelser." action={log}>
      Du får en mail, når der kommer en.
    </EmptyState>
  );
  return (
    <>
      {dialogAndOutcome}
      <Entries name="anmeldelserne" query={query} items={query.data?.reports} empty={empty}>
        {(report) => {
          const { _id, productionId, productionTitle, ownerId, reason, name, email, createdAt } = report;
          return (
            <Entry
              key={_id}
              label={`${productionTitle}, anmeldt af ${name}`}
              title={<Link to={pages.production(productionId)}>{productionTitle}</Link>}
              actions={reportActions(report).map(buttonFor)}
            >
              <Quote by={`${name} · ${email} · ${formatDate(createdAt)} kl. ${formatTime(createdAt)}`}>{reason}</Quote>
              <p>
                <Link to={pages.production(productionId)}>Se opslaget</Link> ·{' '}
                <Link to={`${pages.adminUsers}?q=${ownerId}`}>Se producentens profil</Link>
              </p>
            </Entry>
          );
        }}
      </Entries>
      <Paging total={query.data?.total} />
    </>
  );
}
