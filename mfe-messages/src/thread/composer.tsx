import { Button } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useMutation, useQueryClient } from '@filmhold/web-kit/shared.ts';
import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useRef, useState } from 'react';
import { showAsSent } from '../shared/cache.ts';
import { readMessageDraft, saveMessageDraft } from '../shared/message-draft.ts';
import styles from './composer.module.css';

/** A phone's keyboard has no Shift+Enter, so there Enter breaks the line. */
function isSendKey({ key, shiftKey, nativeEvent }: KeyboardEvent): boolean {
  return key === 'Enter' && !shiftKey && !nativeEvent.isComposing && !matchMedia('(pointer: coarse)').matches;
}

export function Composer({ conversationId: id, onSent }: { conversationId: string; onSent: () => void }): ReactNode {
  const queryClient = useQueryClient();
  const [draft, setDraft] = useState(() => readMessageDraft(id));
  const box = useRef<HTMLTextAreaElement>(null);
  const sending = useRef(false);
  const isBlank = draft.text.trim() === '';

  function write(text: string): void {
    setDraft({ text });
    saveMessageDraft(id, { text });
  }

  const send = useMutation({
    mutationFn: (content: string) =>
      call('POST /api/conversations/:id/messages', { params: { id }, body: { content } }),
    async onSuccess({ message }, content) {
      // What was typed while the message was on its way stays.
      const typed = box.current?.value ?? readMessageDraft(id).text;
      write(typed.startsWith(content) ? typed.slice(content.length).trimStart() : typed);
      await showAsSent(queryClient, id, message);
      onSent();
    },
    onSettled: () => void (sending.current = false),
  });

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (isBlank || sending.current) return;
    sending.current = true;
    // The button is about to be disabled, and would take the focus with it.
    box.current?.focus();
    send.mutate(draft.text);
  }

  return (
    <form className={styles.composer} onSubmit={submit}>
      {draft.wasOpening && (
        <Notice>I har allerede en samtale, så din besked er ikke sendt. Den står klar herunder.</Notice>
      )}
      {send.isError && (
        <Notice tone="error">
          {errorTextWithReason(send.error, 'Kunne ikke sende besked', 'Der opstod en fejl ved afsendelse af besked')}
        </Notice>
      )}
      <div className={styles.row}>
        <TextArea
          ref={box}
          label="Besked"
          hideLabel
          rows={1}
          placeholder="Skriv en besked…"
          value={draft.text}
          onChange={({ target }) => write(target.value)}
          onKeyDown={(event) => isSendKey(event) && submit(event)}
        />
        <Button type="submit" disabled={isBlank} busy={send.isPending}>
          {!send.isPending && <Icon name="send" />}
          Send
        </Button>
      </div>
    </form>
  );
}
