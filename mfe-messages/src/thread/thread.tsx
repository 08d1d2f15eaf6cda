import type { Conversation } from '@filmhold/contracts/messaging/calls/conversations';
import * as pages from '@filmhold/contracts/messaging/pages';
import { classNames } from '@filmhold/ui/class-names.ts';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useId, useRef } from 'react';
import { LoadFailure } from '../shared/load-failure.tsx';
import { otherManagerNames, otherName, UNKNOWN_USER } from '../shared/wording.ts';
import { BlockButton } from './block-button.tsx';
import { Composer } from './composer.tsx';
import { MessageLog } from './message-log.tsx';
import styles from './thread.module.css';
import { messagesIn, useThread } from './use-thread.ts';

const takeFocus = (heading: HTMLElement | null): void => heading?.focus({ preventScroll: true });

function whyClosed(
  { blocked, unreachable, participants, counterpartId }: Conversation,
  name: string,
): string | undefined {
  if (blocked === 'by-you') return `Du har blokeret ${name}. I kan ikke skrive til hinanden.`;
  if (blocked) return 'Du kan ikke skrive i denne samtale.';
  const hasLeft = participants.some(({ userId, left }) => left && userId === counterpartId);
  if (hasLeft) return 'Den, du skrev med, er ikke længere med i samtalen.';
  return unreachable && 'Personen kan ikke kontaktes lige nu.';
}

export function Thread({ id, readerId }: { id: string; readerId: string | undefined }): ReactNode {
  const thread = useThread(id);
  const conversation = thread.data?.pages[0];
  const headingId = useId();
  const log = useRef<HTMLDivElement>(null);
  const name = conversation ? otherName(conversation, readerId) : 'Samtale';
  const otherManagers = conversation && otherManagerNames(conversation, readerId);
  return (
    <section className={styles.thread} aria-labelledby={headingId}>
      <header className={styles.head}>
        <ButtonLink
          to={pages.inbox}
          aria-label="Tilbage til samtaler"
          variant="quiet"
          className={styles.back}
          icon="arrow-left"
        />
        <div className={styles.titles}>
          <h2 id={headingId} ref={takeFocus} tabIndex={-1}>
            {name}
          </h2>
          {conversation && (
            <p className="small-print">
              {conversation.positionLabel} ·{' '}
              <Link to={`/produktioner/${conversation.productionId}`}>{conversation.productionTitle}</Link>
            </p>
          )}
          {otherManagers && (
            <p className={classNames('small-print', styles.otherManagers)}>Også med: {otherManagers}</p>
          )}
        </div>
        {conversation && name !== UNKNOWN_USER && <BlockButton conversation={conversation} name={name} />}
      </header>
      {conversation ? (
        <>
          <MessageLog ref={log} thread={thread} readerId={readerId} />
          <Composer
            conversationId={id}
            messages={messagesIn(thread)}
            readerId={readerId}
            closed={whyClosed(conversation, name)}
            onSent={() => log.current?.scrollTo(0, 0)}
          />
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
