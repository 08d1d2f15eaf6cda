import type { ReactNode } from 'react';
import { Banner } from './banner.tsx';
import { Button } from './button.tsx';
import styles from './show-more.module.css';

interface Props {
  onClick: () => void;
  busy?: boolean;
  /** The last try to fetch more failed. The button tries again. */
  failed?: boolean;
  children: ReactNode;
}

/** Ends a list that comes in pages. */
export function ShowMore({ failed, ...button }: Props): ReactNode {
  return (
    <div className={styles.more}>
      {failed && <Banner tone="error">Kunne ikke hente flere. Prøv igen.</Banner>}
      <Button variant="secondary" {...button} />
    </div>
  );
}

interface PagedQuery {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  isFetchNextPageError: boolean;
  fetchNextPage: () => unknown;
}

/** A `ShowMore` for an infinite query. It is shown only while there is a next page. */
export function NextPage({ query, children }: { query: PagedQuery; children: string }): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <ShowMore busy={query.isFetchingNextPage} failed={query.isFetchNextPageError} onClick={() => query.fetchNextPage()}>
      {children}
    </ShowMore>
  );
}
