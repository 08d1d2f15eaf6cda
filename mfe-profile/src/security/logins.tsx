import { dayOf, formatDay } from '@filmhold/contracts/common/days';
import { Badge } from '@filmhold/ui/badge.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useLogOut } from '@filmhold/web-kit/current-user.ts';
import { useMutation, useQuery } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { FailureBanner } from '../shared/failure-banner.tsx';
import styles from './security.module.css';

const OTHERS = 'others';

const dateOf = (instant: string): string => formatDay(dayOf(new Date(instant)));

export function Logins(): ReactNode {
  const list = useQuery({
    queryKey: ['security', 'logins'],
    queryFn: ({ signal }) => call('GET /api/account/logins', { signal }),
  });
  const [outcome, showOutcome] = useOutcome();
  const logOut = useMutation({ mutationFn: useLogOut() });
  const end = useMutation({
    mutationFn: (id: string) =>
      id === OTHERS ? call('DELETE /api/account/logins') : call('DELETE /api/account/logins/:id', { params: { id } }),
    onMutate: () => showOutcome(null),
    onSuccess: ({ message }) => showOutcome(message),
    onSettled: () => list.refetch(),
  });
  const isEnding = (id: string): boolean => end.isPending && end.variables === id;
  const logins = list.data?.logins ?? [];
  const { error } = end;

  return (
    <section className="stack">
      <h2 className="subheading">Her er du logget ind</h2>
      {outcome}
      {list.isPending && <Loading />}
      {list.isLoadingError && <ErrorState title="Kunne ikke hente dine login." onRetry={list.refetch} />}
      <ul className={styles.logins}>
        {logins.map(({ id, browser = 'Ukendt browser', loggedInAt, usedAt, current }) => (
          <li key={id} className={styles.login}>
            <div id={`login-${id}`}>
              <strong>{browser}</strong> {current && <Badge>Her</Badge>}
              <p className="small-print">
                Logget ind {dateOf(loggedInAt)}
                {!current && `, sidst brugt ${dateOf(usedAt)}`}
              </p>
            </div>
            <Button
              variant="secondary"
              aria-describedby={`login-${id}`}
              busy={current ? logOut.isPending : isEnding(id)}
              onClick={() => (current ? logOut.mutate() : end.mutate(id))}
            >
              Log ud
            </Button>
          </li>
        ))}
      </ul>
      {logins.length > 2 && (
        <Button fit variant="secondary" busy={isEnding(OTHERS)} onClick={() => end.mutate(OTHERS)}>
          Log ud alle andre steder
        </Button>
      )}
      {error && <FailureBanner>{errorText(error, 'Vi ved ikke, om du blev logget ud. Prøv igen.')}</FailureBanner>}
    </section>
  );
}
