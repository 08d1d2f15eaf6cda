import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { AdminPage } from '@filmhold/web-kit/admin-page.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { useSearchParams } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useReports } from '../../api/moderation.ts';
import { Entries } from '../../components/entries.tsx';
import { reportActions } from './admin-actions.ts';
import { Paging, usePage } from './paging.tsx';
import { ReportEntry } from './report-entry.tsx';
import { useAdminActions } from './use-admin-actions.tsx';

const lists = {
  open: {
    lead: 'Opslag, som nogen har anmeldt, og som venter på din afgørelse.',
    empty: <EmptyState title="Ingen åbne anmeldelser.">Du får en mail, når der kommer en.</EmptyState>,
    other: { to: '/admin?vis=afgjorte', children: 'Se tidligere afgørelser' },
  },
  decided: {
    lead: 'Anmeldelser, der er afgjort, med den nyeste først.',
    empty: <EmptyState title="Ingen afgjorte anmeldelser.">De står her, når de er afgjort.</EmptyState>,
    other: { to: '/admin', children: 'Se åbne anmeldelser' },
  },
};

export default function ReportsPage(): ReactNode {
  const list = useSearchParams()[0].get('vis') === 'afgjorte' ? 'decided' : 'open';
  return (
    <AdminPage title="Anmeldelser" lead={lists[list].lead}>
      <Reports key={list} list={list} />
    </AdminPage>
  );
}

function Reports({ list }: { list: keyof typeof lists }): ReactNode {
  const filter = { page: String(usePage()), decided: list === 'decided' ? 'true' : undefined };
  const query = useReports(filter);
  const { dialogAndOutcome, buttonFor } = useAdminActions();
  return (
    <>
      {dialogAndOutcome}
      <Entries name="anmeldelserne" query={query} items={query.data?.reports} empty={lists[list].empty}>
        {(report) => (
          <ReportEntry
            key={report._id}
            report={report}
            actions={!report.decision && reportActions(report).map(buttonFor)}
          />
        )}
      </Entries>
      <Paging total={query.data?.total} />
      <ButtonLink fit {...lists[list].other} variant="secondary" />
    </>
  );
}
