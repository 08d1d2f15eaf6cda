import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { type ReactNode, useEffect, useRef } from 'react';
import { loadFailureText } from '../shared/load-failure.tsx';
import styles from './message-log.module.css';
import type { ThreadQuery } from './use-thread.ts';

/** Fetches older messages when it scrolls into view. After a failure, only its button tries again. */
export function OlderMessages({ thread }: { thread: ThreadQuery }): ReactNode {
  const { fetchNextPage, isFetching, isFetchingNextPage, isFetchNextPageError, error } = thread;
  const sentinel = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!sentinel.current || isFetching || isFetchNextPageError) return undefined;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) void fetchNextPage({ cancelRefetch: false });
    });
    observer.observe(sentinel.current);
    return () => observer.disconnect();
  }, [fetchNextPage, isFetching, isFetchNextPageError]);

  return (
    <div ref={sentinel} className={styles.older}>
      {isFetchNextPageError && <Banner tone="error">{loadFailureText('beskeder', error)}</Banner>}
      <Button variant="quiet" busy={isFetchingNextPage} onClick={() => void fetchNextPage()}>
        Vis ældre beskeder
      </Button>
    </div>
  );
}
