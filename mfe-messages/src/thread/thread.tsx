import { buttonClass } from '@filmhold/ui/button.tsx';
import { classNames } from '@filmhold/ui/class-names.ts';
import { Icon } from '@filmhold/ui/icon.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useId, useRef } from 'react';
import { LoadFailure } from '../conversation/load-failure.tsx';
import { INBOX_PATH } from '../conversation/paths.ts';
import { otherName } from '../conversation/wording.ts';
import { Composer } from './composer.tsx';
import { MessageLog } from './message-log.tsx';
import styles from './thread.module.css';
import { useThread } from './use-thread.ts';

const takeFocus = (heading: HTMLElement | null): void => heading?.focus({ preventScroll: true });

export function Thread({ id, readerId }: { id: string; readerId: string | undefined }): ReactNode {
  const thread = useThread(id);
  const conversation = thread.data?.pages[0];
  const headingId = useId();
  const log = useRef<HTMLDivElement>(null);
  return (
    <section className={styles.thread} aria-labelledby={headingId}>
      <header className={styles.head}>
        <Link
          to={INBOX_PATH}
          aria-label="Tilbage til samtaler"
          className={classNames(buttonClass({ variant: 'quiet' }), styles.back)}
        >
          <Icon name="arrow-left" />
        </Link>
        <div className={styles.titles}>
          <h2 id={headingId} ref={takeFocus} tabIndex={-1}>
            {conversation ? otherName(conversation.participants, readerId) : 'Samtale'}
          </h2>
          {conversation && (
            <p>
              {conversation.positionLabel} ·{' '}
              <Link to={`/produktioner/${conversation.productionId}`}>{conversation.productionTitle}</Link>
            </p>
          )}
        </div>
      </header>
      {conversation ? (
        <>
          <MessageLog ref={log} thread={thread} readerId={readerId} />
          <Composer conversationId={id} onSent={() => log.current?.scrollTo(0, 0)} />
        </>
      ) : (
        <div className={styles.state}>
          {thread.error ? (
            <LoadFailure of="beskeder" error={thread.error} onRetry={thread.refetch} />
          ) : (
            <Loading label="Henter beskeder…" />
          )}
        </div>
      )}
    </section>
  );
}
