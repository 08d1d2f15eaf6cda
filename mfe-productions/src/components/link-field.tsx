import { Actions, Button } from '@filmhold/ui/button.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { type ReactNode, useRef, useState } from 'react';

/** Shows a link to pass on. The user can select it by hand if the browser refuses to copy it. */
export function LinkField({ label, url, children }: { label: string; url: string; children?: ReactNode }): ReactNode {
  const [isCopied, setIsCopied] = useState(false);
  const input = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    input.current?.select();
    await navigator.clipboard.writeText(url);
    setIsCopied(true);
  }

  return (
    <>
      <TextField ref={input} label={label} readOnly value={url} onFocus={({ target }) => target.select()} />
      <Actions>
        {children}
        <Button variant="secondary" onClick={() => void copy().catch(() => undefined)}>
          <span aria-live="polite">{isCopied ? 'Linket er kopieret' : 'Kopiér link'}</span>
        </Button>
      </Actions>
    </>
  );
}
