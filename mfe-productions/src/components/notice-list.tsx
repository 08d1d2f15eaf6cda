import type { CrewNotice } from '@filmhold/contracts/production/replies/notice';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { NextPage } from '@filmhold/ui/show-more.tsx';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useNotices } from '../api/crew.ts';
import type { Subject } from '../api/keys.ts';
import fold from './fold.module.css';
import { NoticeEntry } from './notice-entry.tsx';

type EntryProps = Omit<ComponentProps<typeof NoticeEntry>, 'notice'>;

interface Props extends EntryProps {
  /** Leaves out the fold of earlier notices. */
  brief?: boolean;
}

export function NoticeList({ production, ...props }: Props & { production: Subject }): ReactNode {
  const query = useNotices(production);
  if (!query.data)
    return query.isError && <ErrorState title="Kunne ikke hente beskederne til holdet." onRetry={query.refetch} />;
  const older = query.hasNextPage && <NextPage query={query}>Vis ældre beskeder</NextPage>;
  return <Notices notices={query.data} older={older} {...props} />;
}

/** Shows the newest notice and those that the reader has yet to confirm, and folds the rest away. */
export function Notices({
  notices,
  older,
  brief,
  ...entry
}: Props & { notices: CrewNotice[]; older?: ReactNode }): ReactNode {
  // A notice stays where it is when it is confirmed, so that its reader sees the thanks.
  const [unconfirmedIds, setUnconfirmedIds] = useState<string[]>([]);
  const added = notices.filter(({ _id, seen }) => seen === false && !unconfirmedIds.includes(_id));
  if (added.length > 0) setUnconfirmedIds([...unconfirmedIds, ...added.map(({ _id }) => _id)]);

  if (notices.length === 0) return null;
  const { current = [], earlier = [] } = Object.groupBy(notices, ({ _id }, index) =>
    index === 0 || unconfirmedIds.includes(_id) ? 'current' : 'earlier',
  );
  const entryOf = (notice: CrewNotice): ReactNode => <NoticeEntry key={notice._id} notice={notice} {...entry} />;
  return (
    <div>
      <div className="stack">{current.map(entryOf)}</div>
      {!brief && (earlier.length > 0 || older) && (
        <details className={fold.fold}>
          <summary>Tidligere beskeder til holdet</summary>
          <div className="stack">{earlier.map(entryOf)}</div>
          {older}
        </details>
      )}
    </div>
  );
}
