import type { FoundUser } from '@filmhold/contracts/auth/calls/admin';
import * as pages from '@filmhold/contracts/auth/pages';
import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import { Badge } from '@filmhold/ui/badge.tsx';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { formatDate } from '@filmhold/ui/dates.ts';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { Link, useQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import styles from './admin.module.css';
import { NameDialog, SuspensionDialog } from './user-dialogs.tsx';

const USERS = 'found-users';

export function FoundUsers({ q }: { q: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: [USERS, q],
    queryFn: ({ signal }) => call('GET /api/admin/users', { query: { q }, signal }),
  });
  if (!data && !error) return <Loading label="Henter brugere…" />;
  if (!data) {
    return (
      <ErrorState title="Kunne ikke søge efter brugere." onRetry={refetch}>
        {errorText(error, '') || undefined}
      </ErrorState>
    );
  }
  if (data.users.length === 0) return <EmptyState title="Ingen brugere fundet">Prøv med færre bogstaver.</EmptyState>;
  return (
    <>
      {data.users.length >= MAX_PAGE_SIZE && (
        <Banner>Her er de første {MAX_PAGE_SIZE}. Skriv mere for at finde resten.</Banner>
      )}
      <ul aria-label="Fundne brugere" className={styles.rows}>
        {data.users.map((user) => (
          <UserRow key={user.id} user={user} />
        ))}
      </ul>
    </>
  );
}

function UserRow({ user }: { user: FoundUser }): ReactNode {
  const queryClient = useQueryClient();
  const isSelf = useCurrentUser().user?.id === user.id;
  const [open, setOpen] = useState<{ Dialog: typeof NameDialog; user: FoundUser }>();
  const [outcome, setOutcome] = useState<string>();

  function show(Dialog: typeof NameDialog): void {
    setOutcome(undefined);
    setOpen({ Dialog, user });
  }

  /** The row changes in place: a corrected name may no longer match the search. */
  function done(changes: Partial<FoundUser>, message: string): void {
    queryClient.setQueriesData<{ users: FoundUser[] }>(
      { queryKey: [USERS] },
      (found) => found && { users: found.users.map((each) => (each.id === user.id ? { ...each, ...changes } : each)) },
    );
    setOpen(undefined);
    setOutcome(message);
  }

  return (
    <li className={styles.user}>
      <div className={styles.facts}>
        <h2 className="subheading">
          {user.fname} {user.lname}
        </h2>
        <p>{user.email}</p>
        <Actions>
          <span className="small-print">Oprettet {formatDate(user.createdAt)}</span>
          <Link className="small-print" to={`${pages.adminLog}?q=${user.id}`}>
            Se i loggen
          </Link>
          {user.admin && <Badge tone="ink">Administrator</Badge>}
          {!user.verified && <Badge>Email ikke bekræftet</Badge>}
          {user.suspended && <Badge tone="accent">Suspenderet</Badge>}
        </Actions>
      </div>
      <Actions>
        <Button variant="secondary" onClick={() => show(NameDialog)}>
          Ret navn
        </Button>
        {!isSelf && (
          <Button variant="secondary" onClick={() => show(SuspensionDialog)}>
            {user.suspended ? 'Genåbn' : 'Suspender'}
          </Button>
        )}
      </Actions>
      {outcome && (
        <Banner tone="success" className={styles.outcome}>
          {outcome}
        </Banner>
      )}
      {open && <open.Dialog user={open.user} onDone={done} onClose={() => setOpen(undefined)} />}
    </li>
  );
}
