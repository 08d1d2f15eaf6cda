import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import type { CrewNotice } from '@filmhold/contracts/production/replies/notice';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { NextPage } from '@filmhold/ui/show-more.tsx';
import { type ReactNode, useState } from 'react';
import { useNotices } from '../api/crew.ts';
import type { Subject } from '../api/keys.ts';
import fold from './fold.module.css';
import { NoticeEntry } from './notice-entry.tsx';

interface Props {
  production: Subject;
  /** A manager's page passes the crew, so that each notice can show who has not confirmed it. */
  crew?: CrewMember[];
  /** Leaves out the fold of earlier notices. */
  brief?: boolean;
}

/** Shows the newest notice and those that the user has yet to confirm, and folds the rest away. */
export function NoticeList({ production, crew, brief }: Props): ReactNode {
  const query = useNotices(production);
  // A notice stays where it is when it is confirmed, so that its reader sees the thanks.
  const [unconfirmedIds, setUnconfirmedIds] = useState<string[]>([]);
  const added = query.data?.filter(({ _id, seen }) => seen === false && !unconfirmedIds.includes(_id)) ?? [];
  if (added.length > 0) setUnconfirmedIds([...unconfirmedIds, ...added.map(({ _id }) => _id)]);

  if (!query.data)
    return query.isError && <ErrorState title="Kunne ikke hente beskederne til holdet." onRetry={query.refetch} />;
  if (query.data.length === 0) return null;
  const { current = [], earlier = [] } = Object.groupBy(query.data, ({ _id }, index) =>
    index === 0 || unconfirmedIds.includes(_id) ? 'current' : 'earlier',
  );
  const entryOf = (notice: CrewNotice): ReactNode => <NoticeEntry key={notice._id} notice={notice} crew={crew} />;
  return (
    <div>
      <div className="stack">{current.map(entryOf)}</div>
      {!brief && (earlier.length > 0 || query.hasNextPage) && (
        <details className={fold.fold}>
          <summary>Tidligere beskeder til holdet</summary>
          <div className="stack">{earlier.map(entryOf)}</div>
          <NextPage query={query}>Vis ældre beskeder</NextPage>
        </details>
      )}
    </div>
  );
}
