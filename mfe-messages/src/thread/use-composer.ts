import { isBlank } from '@filmhold/contracts/common/invisible';
import type { Message } from '@filmhold/contracts/messaging/calls/conversations';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { attemptFor, isRemembered, wasNotCarriedOut } from '@filmhold/web-kit/draft-attempt.ts';
import type { Attempt } from '@filmhold/web-kit/draft-store.ts';
import { useMutation, useQueryClient } from '@filmhold/web-kit/shared.ts';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { conversationsKey, showAsSent } from '../shared/cache.ts';
import { type BoxDraft, useMessageDraft } from './use-message-draft.ts';

export interface ComposerOptions {
  conversationId: string;
  /** The oldest first. */
  messages: Message[];
  readerId: string | undefined;
  canSend: boolean;
  onSent: () => void;
}

/** What is known of a text in the box that is not on its way. */
export type Delivery = 'arrived' | 'queued' | 'opening' | 'unsent';

interface Composer {
  text: string;
  delivery: Delivery | undefined;
  isSending: boolean;
  error: Error | null;
  write: (text: string) => void;
  send: () => void;
  /** Takes a text that has arrived out of the box. */
  clearSent: () => void;
}

/** Whether the thread shows the message whose answer was lost. */
function hasArrived({ attempt, base }: BoxDraft, messages: Message[], readerId: string | undefined): boolean {
  const sent = attempt?.content.trim().normalize('NFC');
  const later = messages.slice(messages.findIndex(({ _id }) => _id === base) + 1);
  return later.some(({ senderId, content }) => senderId === readerId && content === sent);
}

/** What was typed while the message was on its way stays. */
function withoutSent(draft: BoxDraft, { key, content }: Attempt): BoxDraft {
  if (draft.attempt?.key !== key) return draft;
  const { text } = draft.values;
  return { values: { text: text.startsWith(content) ? text.slice(content.length).trimStart() : text } };
}

export function useComposer({ conversationId: id, messages, readerId, canSend, onSent }: ComposerOptions): Composer {
  const queryClient = useQueryClient();
  const { draft, update, isOwnerPresent } = useMessageDraft(id);
  const { values, attempt } = draft;
  const [isTouched, setIsTouched] = useState(false);
  const sending = useRef(false);

  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: ({ sent }: { sent: Attempt; isRetry: boolean }) =>
      call('POST /api/conversations/:id/messages', {
        params: { id },
        body: { content: sent.content },
        idempotencyKey: sent.key,
      }),
    async onSuccess({ message }, { sent }) {
      update((current) => withoutSent(current, sent));
      await showAsSent(queryClient, id, message);
      onSent();
    },
    onError(failure, { sent, isRetry }) {
      const isQueued = !isRefusal(failure) && !navigator.onLine;
      update((current) => {
        if (current.attempt?.key !== sent.key) return current;
        const { text } = current.values;
        if (wasNotCarriedOut(failure) && !isRetry) return { values: { text } };
        return { ...current, values: { text, isQueued: isQueued && text === sent.content } };
      });
      // The thread shows whether it arrived, or why no one can write.
      if (!isQueued) void queryClient.invalidateQueries({ queryKey: conversationsKey });
    },
    onSettled: () => void (sending.current = false),
  });

  const arrived = !isPending && hasArrived(draft, messages, readerId);
  const isTrusted = attempt !== undefined && isRemembered(attempt);

  function clearSent(): void {
    reset();
    if (attempt) update((current) => withoutSent(current, attempt));
  }

  function send(): void {
    if (!canSend || isBlank(values.text) || sending.current) return;
    const sent = attemptFor(values.text, attempt);
    const isRetry = sent.key === attempt?.key;
    // The server has forgotten the key, and would take it as a second message.
    if (isRetry && arrived && !isRemembered(attempt)) return clearSent();
    sending.current = true;
    setIsTouched(true);
    update(({ base }) => ({
      values: { text: values.text },
      base: isRetry ? base : messages.at(-1)?._id,
      attempt: sent,
    }));
    mutate({ sent, isRetry });
  }

  function write(text: string): void {
    setIsTouched(true);
    if (!isPending && (arrived || !text)) reset();
    // Whoever writes on after seeing the message arrive is writing another.
    update((current) => ({ ...(!arrived && current), values: { text } }));
  }

  const sendQueued = useEffectEvent(() => {
    if (values.isQueued && attempt && isRemembered(attempt) && navigator.onLine && isOwnerPresent()) send();
  });
  useEffect(() => {
    const listener = (): void => sendQueued();
    listener();
    addEventListener('online', listener);
    return () => removeEventListener('online', listener);
  }, []);

  function delivery(): Delivery | undefined {
    if (isPending || !values.text) return undefined;
    if (arrived) return 'arrived';
    if (values.isQueued) return isTrusted ? 'queued' : 'unsent';
    if (values.wasOpening) return 'opening';
    return isTouched ? undefined : 'unsent';
  }

  return { text: values.text, delivery: delivery(), isSending: isPending, error, write, send, clearSent };
}
