import { classNames } from '@filmhold/ui/class-names.ts';
import { formatDate } from '@filmhold/ui/dates.ts';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { UserText } from '@filmhold/ui/linked-text.tsx';
import type { ReactNode, Ref } from 'react';
import { SentAt } from '../shared/sent-at.tsx';
import { dayName, ERASED_MESSAGE, nameOf } from '../shared/wording.ts';
import styles from './message-log.module.css';
import { NewMessageMark } from './new-message-mark.tsx';
import { OlderMessages } from './older-messages.tsx';
import { messagesIn, type ThreadQuery, useMarkRead } from './use-thread.ts';

interface Props {
  thread: ThreadQuery;
  readerId: string | undefined;
  ref: Ref<HTMLDivElement>;
}

export function MessageLog({ thread, readerId, ref }: Props): ReactNode {
  const participants = thread.data?.pages[0]?.participants ?? [];
  const messages = messagesIn(thread);
  const end = useMarkRead(thread);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
    <div ref={ref} role="log" aria-label="Beskeder i samtalen" tabIndex={0} className={styles.log}>
      <div>
        {thread.hasNextPage && <OlderMessages thread={thread} />}
        {messages.length === 0 && <EmptyState title="Ingen beskeder endnu">Skriv den første herunder.</EmptyState>}
        <ol className={styles.messages}>
          {messages.map(({ _id, senderId, content, timestamp }, index) => {
            const previous = messages[index - 1];
            const startsDay = !previous || formatDate(previous.timestamp) !== formatDate(timestamp);
            return (
              <li key={_id} className={classNames(styles.message, senderId === readerId && styles.own)}>
                {startsDay && <p className={classNames('eyebrow', styles.day)}>{dayName(timestamp)}</p>}
                {(startsDay || senderId !== previous.senderId) && (
                  <p className={styles.sender}>{nameOf(participants, senderId)}</p>
                )}
                <div className={styles.bubble}>
                  {content ? <UserText text={content} /> : <p className={styles.erased}>{ERASED_MESSAGE}</p>}
                  <SentAt instant={timestamp} />
                </div>
              </li>
            );
          })}
        </ol>
        <div ref={end} />
        {Boolean(thread.data?.pages[0]?.unreadCount) && <NewMessageMark end={end} />}
      </div>
    </div>
  );
}
