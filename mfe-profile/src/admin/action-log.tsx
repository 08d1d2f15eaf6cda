import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import { Button } from '@filmhold/ui/button.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useInfiniteQuery } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useId } from 'react';
import { FailureBanner } from '../shared/failure-banner.tsx';
import styles from './admin.module.css';
import { LogEntry, type Target } from './log-entry.tsx';

interface Props {
  title: string;
  source: 'GET /api/admin/user-log' | 'GET /api/admin/production-log';
  target: Target;
  q: string;
}

export function ActionLog({ title, source, target, q }: Props): ReactNode {
  const headingId = useId();
  const log = useInfiniteQuery({
    queryKey: ['admin-log', source, q],
    queryFn: ({ pageParam, signal }) => call(source, { query: { page: String(pageParam), q: q || undefined }, signal }),
    initialPageParam: 1,
    getNextPageParam: ({ total }, _, page) => (page * MAX_PAGE_SIZE < total ? page + 1 : undefined),
  });
  // Removes duplicates: an action logged between two fetches pushes one page's last entry onto the next page.
  const actions = new Map(log.data?.pages.flatMap((page) => page.actions).map((action) => [action._id, action]));

  return (
    <section aria-labelledby={headingId} className="loose-stack">
      <h2 id={headingId} className="subheading">
        {title}
      </h2>
      {!log.data && <NotLoaded name="loggen" query={log} />}
      {log.data &&
        actions.size === 0 &&
        (q ? (
          <p className="small-print">Intet fundet her. Prøv med færre bogstaver eller et id.</p>
        ) : (
          <EmptyState title="Intet endnu">Her står det, når en administrator griber ind.</EmptyState>
        ))}
      {actions.size > 0 && (
        <ol className={styles.rows}>
          {[...actions.values()].map((entry) => (
            <LogEntry key={entry._id} entry={entry} target={target} />
          ))}
        </ol>
      )}
      {log.hasNextPage && (
        <Button variant="secondary" busy={log.isFetchingNextPage} onClick={() => void log.fetchNextPage()}>
          Vis ældre
        </Button>
      )}
      {log.isFetchNextPageError && <FailureBanner>Kunne ikke hente loggen.</FailureBanner>}
    </section>
  );
}
