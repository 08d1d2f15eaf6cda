import * as pages from '@filmhold/contracts/auth/pages';
import type { BodyInput } from '@filmhold/contracts/calls';
import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import type { ProfileReport } from '@filmhold/contracts/production/calls/profile-reports';
import { reportAction } from '@filmhold/contracts/production/inputs/reports';
import * as productionPages from '@filmhold/contracts/production/pages';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import { formatDate } from '@filmhold/ui/dates.ts';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { Facts } from '@filmhold/ui/facts.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { Pagination } from '@filmhold/ui/pagination.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { AdminPage } from '@filmhold/web-kit/admin-page.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import type { AttemptStore } from '@filmhold/web-kit/send-write.ts';
import { Link, useQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { PEOPLE_KEY } from '../shared/people-key.ts';
import { ReasonDialog } from '../shared/reason-dialog.tsx';
import styles from './admin.module.css';

const queryKey = [PEOPLE_KEY, 'reports'];

export default function ProfileReportsPage(): ReactNode {
  return (
    <AdminPage title="Profiler" lead="Anmeldte profilsider. Du kan også fjerne en side direkte fra den.">
      <Reports />
    </AdminPage>
  );
}

function Reports(): ReactNode {
  const [decided, setDecided] = useState(false);
  const [page, setPage] = useState(1);
  const [outcome, showOutcome] = useOutcome();
  const query = { decided: String(decided), page: String(page) };
  const list = useQuery({
    queryKey: [...queryKey, query],
    queryFn: () => call('GET /api/admin/profile-reports', { query }),
    gcTime: 0,
  });
  const { data } = list;
  const lastPage = Math.max(1, Math.ceil((data?.total ?? 0) / MAX_PAGE_SIZE));
  // Deciding the last report on a page takes that page away.
  if (data && page > lastPage) setPage(lastPage);

  function show(wanted: boolean): void {
    setDecided(wanted);
    setPage(1);
  }

  return (
    <>
      <CheckboxField label="Vis de afgjorte" checked={decided} onChange={({ target }) => show(target.checked)} />
      {outcome}
      {!data && <NotLoaded name="anmeldelserne" query={list} />}
      {data?.reports.length === 0 && <EmptyState title="Der er ingen anmeldelser her." />}
      {data?.reports.map((report) => (
        <ReportEntry key={report._id} report={report} onDone={showOutcome} />
      ))}
      {lastPage > 1 && <Pagination page={page} pages={lastPage} onPageChange={setPage} />}
    </>
  );
}

const actionsOnProfile = {
  remove: { label: 'Fjern profilsiden', done: 'Medhold', consequence: 'Personen og anmelderne får den på mail.' },
  dismiss: { label: 'Afvis anmeldelsen', done: 'Afvist', consequence: 'Anmelderen får den på mail.' },
};

const actionsOnDeletedProfile = {
  ...actionsOnProfile,
  remove: { ...actionsOnProfile.remove, label: 'Giv medhold', consequence: 'Anmelderne får den på mail.' },
};

function ReportEntry({ report, onDone }: { report: ProfileReport; onDone: (confirmation: string) => void }): ReactNode {
  const { _id: id, person, hasProfile, reason, name, email, createdAt, decision } = report;
  const queryClient = useQueryClient();
  const actions = hasProfile ? actionsOnProfile : actionsOnDeletedProfile;
  const [action, setAction] = useState<keyof typeof actions>();

  async function decide(
    body: BodyInput<'POST /api/admin/profile-reports/:id/decision'>,
    attempts: AttemptStore,
  ): Promise<void> {
    const { message } = await call('POST /api/admin/profile-reports/:id/decision', {
      params: { id },
      body,
      attempts,
    });
    setAction(undefined);
    await queryClient.invalidateQueries({ queryKey: [PEOPLE_KEY] });
    onDone(message);
  }

  return (
    <article aria-label={`${person.name}, anmeldt af ${name}`} className={styles.report}>
      <h2 className="subheading user-text">
        {hasProfile ? (
          <Link to={productionPages.person(person.userId)}>{person.name}</Link>
        ) : (
          `${person.name} (siden er slettet)`
        )}
      </h2>
      <Facts
        facts={{
          Anmelder: `${name} · ${email} · ${formatDate(createdAt)}`,
          Grund: reason,
          Afgjort: decision && `${actions[decision.action].done} ${formatDate(decision.at)}: ${decision.reason}`,
        }}
      />
      <Actions>
        {!decision &&
          reportAction.options.map((each) => (
            <Button key={each} variant={each === 'remove' ? 'danger' : 'secondary'} onClick={() => setAction(each)}>
              {actions[each].label}
            </Button>
          ))}
        <Link to={`${pages.adminUsers}?q=${person.userId}`}>Se brugeren</Link>
      </Actions>
      {action && (
        <ReasonDialog
          title={`${actions[action].label}: ${person.name}`}
          consequence={actions[action].consequence}
          submitLabel={actions[action].label}
          draftKey={`profile-report:${id}:${action}`}
          send={(typed, attempts) => decide({ ...typed, action }, attempts)}
          onClose={() => setAction(undefined)}
        />
      )}
    </article>
  );
}
