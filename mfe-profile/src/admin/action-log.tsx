import { pageSize } from '@filmhold/contracts/limits';
import { Button } from '@filmhold/ui/button.tsx';
import { formatDate, formatTime } from '@filmhold/ui/dates.ts';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { Link, useInfiniteQuery } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useId } from 'react';
import { FailureNotice } from '../shared/failure-notice.tsx';
import styles from './admin.module.css';

const FAILED = 'Kunne ikke hente loggen.';
const TARGET_IS_GONE = /\.(removed|deleted)$/;

interface Props {
  title: string;
  source: 'GET /api/admin/user-log' | 'GET /api/admin/production-log';
  targetLabel: string;
  pathOf: (targetId: string) => string;
}

export function ActionLog({ title, source, targetLabel, pathOf }: Props): ReactNode {
  const headingId = useId();
  const log = useInfiniteQuery({
    queryKey: ['admin-log', source],
    queryFn: ({ pageParam, signal }) => call(source, { query: { page: String(pageParam) }, signal }),
    initialPageParam: 1,
    getNextPageParam: ({ total }, _, page) => (page * pageSize.max < total ? page + 1 : undefined),
  });
  // Removes duplicates: an action logged between two fetches pushes one page's last entry onto the next page.
  const actions = new Map(log.data?.pages.flatMap((page) => page.actions).map((action) => [action._id, action]));

  return (
    <section aria-labelledby={headingId} className={styles.log}>
      <h2 id={headingId}>{title}</h2>
      {log.isPending && <Loading label="Henter loggen…" />}
      {log.isLoadingError && <ErrorState title={FAILED} onRetry={log.refetch} />}
      {log.data && actions.size === 0 && (
        <EmptyState title="Intet endnu">Her står det, når en administrator griber ind.</EmptyState>
      )}
      {actions.size > 0 && (
        <ol className={styles.rows}>
          {[...actions.values()].map(({ _id, adminName, action, description, reason, targetId, at }) => (
            <li key={_id} className={styles.facts}>
              <strong>{description}</strong>
              {reason && <p className="user-text">{reason}</p>}
              <p className={styles.quiet}>
                {adminName} ·{' '}
                <time dateTime={at}>
                  {formatDate(at)} kl. {formatTime(at)}
                </time>
                {!TARGET_IS_GONE.test(action) && (
                  <>
                    {' '}
                    · <Link to={pathOf(targetId)}>{targetLabel}</Link>
                  </>
                )}
              </p>
            </li>
          ))}
        </ol>
      )}
      {log.hasNextPage && (
        <Button variant="secondary" busy={log.isFetchingNextPage} onClick={() => void log.fetchNextPage()}>
          Vis ældre
        </Button>
      )}
      {log.isFetchNextPageError && <FailureNotice>{FAILED}</FailureNotice>}
    </section>
  );
}
