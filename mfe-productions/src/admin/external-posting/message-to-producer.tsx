import type { Reply } from '@filmhold/contracts/calls';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { formatDate } from '@filmhold/ui/dates.ts';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { type ReactNode, useRef, useState } from 'react';

interface Props {
  title: string;
  link: Reply<'POST /api/production/:id/takeover-link'>;
}

function readyText({ title, link }: Props): string {
  return [
    `Hej! Vi har delt dit opslag „${title}“ på Filmhold, hvor filmfolk finder job. Du kan overtage det, så du selv kan rette i det og få ansøgningerne samlet ét sted:`,
    link.url,
    `Linket er kun til dig og udløber den ${formatDate(link.expiresAt)}.`,
  ].join('\n\n');
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** The admin may reword the message, and can copy it by hand if the browser refuses to. */
export function MessageToProducer(props: Props): ReactNode {
  const [text, setText] = useState(() => readyText(props));
  const [copiedText, setCopiedText] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    setCopiedText(text);
  }

  return (
    <>
      <TextArea
        ref={field}
        label="Besked til producenten"
        hint="Linket vises kun nu. Send det privat, for alle med linket kan overtage opslaget."
        rows={10}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Actions>
        <Button ref={takeFocus} onClick={() => void copy().catch(() => field.current?.select())}>
          <span aria-live="polite">{copiedText === text ? 'Beskeden er kopieret' : 'Kopiér besked'}</span>
        </Button>
        {'share' in navigator && (
          <Button
            variant="secondary"
            icon="share"
            onClick={() => void navigator.share({ text }).catch(() => undefined)}
          >
            Del
          </Button>
        )}
      </Actions>
    </>
  );
}
