import { isBlank } from '@filmhold/contracts/common/invisible';
import type { Message } from '@filmhold/contracts/messaging/calls/conversations';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { type AttemptStore, isRemembered } from '@filmhold/web-kit/send-write.ts';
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
function withoutSent(draft: BoxDraft, content: string): BoxDraft {
  if (draft.attempt?.content !== content) return draft;
  const { text } = draft.values;
  return { values: { text: text.startsWith(content) ? text.slice(content.length).trimStart() : text } };
}

export function useComposer({ conversationId: id, messages, readerId, canSend, onSent }: ComposerOptions): Composer {
  const queryClient = useQueryClient();
  const { draft, read, update, isOwnerPresent } = useMessageDraft(id);
  const { values, attempt } = draft;
  const [isTouched, setIsTouched] = useState(false);
  const sending = useRef(false);

  const attemptsAt = (content: string): AttemptStore => ({
    content,
    read: () => read().attempt,
    write: (next) => update((current) => ({ ...current, attempt: next })),
  });
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: (content: string) =>
      call('POST /api/conversations/:id/messages', {
        params: { id },
        body: { content },
        attempts: attemptsAt(content),
      }),
    async onSuccess({ message }, content) {
      update((current) => withoutSent(current, content));
      await showAsSent(queryClient, id, message);
      onSent();
    },
    onError(failure, content) {
      const isQueued = !isRefusal(failure) && !navigator.onLine;
      if (isQueued && read().values.text === content)
        update((current) => ({ ...current, values: { text: content, isQueued } }));
      // The thread shows whether it arrived, or why no one can write.
      if (!isQueued) void queryClient.invalidateQueries({ queryKey: conversationsKey });
    },
    onSettled: () => void (sending.current = false),
  });

  const arrived = !isPending && hasArrived(draft, messages, readerId);
  const isTrusted = attempt !== undefined && isRemembered(attempt);

  function clearSent(): void {
    reset();
    if (attempt) update((current) => withoutSent(current, attempt.content));
  }

  function send(): void {
    if (!canSend || isBlank(values.text) || sending.current) return;
    const isRetry = attempt?.content === values.text;
    // The server has forgotten the key, and would take the text as a second message.
    if (isRetry && arrived && !isRemembered(attempt)) return clearSent();
    sending.current = true;
    setIsTouched(true);
    update((current) => ({
      values: { text: values.text },
      base: isRetry ? current.base : messages.at(-1)?._id,
      attempt: isRetry ? current.attempt : undefined,
    }));
    mutate(values.text);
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
