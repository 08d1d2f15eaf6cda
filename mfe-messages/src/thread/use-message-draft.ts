import { useDraftSlot } from '@filmhold/web-kit/draft-slot.ts';
import type { Draft } from '@filmhold/web-kit/draft-store.ts';
import { useEffect, useRef, useState } from 'react';
import { draftKeyOf, type MessageDraft } from '../shared/message-draft.ts';

/** Its `base` is the id of the newest message when it was first sent. */
export type BoxDraft = Draft<MessageDraft>;

export interface MessageBox {
  draft: BoxDraft;
  /** The draft as it is now, which may be newer than the one that was drawn. */
  read: () => BoxDraft;
  /** Also works after the thread is left, for the answer to a slow send. */
  update: (change: (draft: BoxDraft) => BoxDraft) => void;
  isOwnerPresent: () => boolean;
}

const EMPTY: BoxDraft = { values: { text: '' } };

/** Reaches a box that was opened again while its message was on its way. The `storage` event only reaches other tabs. */
const updates = new EventTarget();

/** The draft of a conversation, which is the same in all the user's tabs. An empty box has no draft, and so no key. */
export function useMessageDraft(conversationId: string): MessageBox {
  const key = draftKeyOf(conversationId);
  const slot = useDraftSlot<MessageDraft>(key);
  const [draft, setDraft] = useState<BoxDraft>(() => slot?.read() ?? EMPTY);
  // Stands in where the browser stores nothing.
  const latest = useRef(draft);

  useEffect(() => {
    function show(shown: BoxDraft): void {
      latest.current = shown;
      setDraft(shown);
    }
    const listeners = new AbortController();
    const { signal } = listeners;
    updates.addEventListener(key, (event) => show((event as CustomEvent<BoxDraft>).detail), { signal });
    addEventListener('storage', (event) => event.key?.endsWith(key) && show(slot?.read() ?? EMPTY), { signal });
    // The user may have become known only after the box was drawn.
    if (latest.current === EMPTY) show(slot?.read() ?? EMPTY);
    return () => listeners.abort();
  }, [key, slot]);

  const read = (): BoxDraft => slot?.read() ?? latest.current;

  function update(change: (draft: BoxDraft) => BoxDraft): void {
    const changed = change(read());
    const detail = changed.values.text ? changed : EMPTY;
    slot?.write(detail === EMPTY ? undefined : detail);
    updates.dispatchEvent(new CustomEvent(key, { detail }));
  }

  return { draft, read, update, isOwnerPresent: () => slot?.isOwnerPresent() ?? false };
}
