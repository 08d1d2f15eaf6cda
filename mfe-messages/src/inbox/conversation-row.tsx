import type { Conversation } from '@filmhold/contracts/messaging/calls/conversations';
import * as pages from '@filmhold/contracts/messaging/pages';
import { CountBadge } from '@filmhold/ui/badge.tsx';
import { classNames } from '@filmhold/ui/class-names.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useEffect, useRef } from 'react';
import { SentAt } from '../shared/sent-at.tsx';
import { otherName, preview } from '../shared/wording.ts';
import styles from './conversation-row.module.css';

interface Props {
  conversation: Conversation;
  selectedId: string | undefined;
  readerId: string | undefined;
}

export function ConversationRow({ conversation, selectedId, readerId }: Props): ReactNode {
  const { _id, productionTitle, positionLabel, lastActivity, unreadCount } = conversation;
  const selected = _id === selectedId;
  const link = useRef<HTMLAnchorElement>(null);
  const wasSelected = useRef(selected);

  // Closing the thread removes what had the focus, so the focus returns to where the thread was opened.
  useEffect(() => {
    if (wasSelected.current && !selectedId) link.current?.focus();
    wasSelected.current = selected;
  }, [selected, selectedId]);

  return (
    <Link
      ref={link}
      to={pages.conversation(_id)}
      aria-current={selected || undefined}
      className={classNames(styles.row, unreadCount > 0 && styles.unread)}
    >
      <span className={styles.name}>{otherName(conversation, readerId)}</span>
      <SentAt instant={lastActivity} />
      <span className={styles.subject}>
        {positionLabel} · {productionTitle}
      </span>
      <span className={styles.last}>{preview(conversation, readerId)} </span>
      <CountBadge count={unreadCount} label={unreadCount === 1 ? 'ulæst' : 'ulæste'} />
    </Link>
  );
}
