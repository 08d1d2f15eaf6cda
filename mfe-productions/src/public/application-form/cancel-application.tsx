import { Actions, Button, CancelButton } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import type { FormDraft } from '@filmhold/web-kit/form-draft.ts';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { useFormState } from 'react-hook-form';

/** Closes the form at once if nothing is written, and otherwise asks what to do with the draft. */
export function CancelApplication({ draft, onClose }: { draft: FormDraft; onClose: () => void }): ReactNode {
  const { isDirty } = useFormState();
  const [asking, setAsking] = useState(false);

  function close(): void {
    // The page's button cannot take the focus while the dialog is open.
    flushSync(() => setAsking(false));
    onClose();
  }

  function discard(event: MouseEvent): void {
    // The second click of a double click on "Annuller" may land on this button.
    if (event.detail > 1) return;
    draft.discard();
    close();
  }

  return (
    <>
      <CancelButton onClick={() => (isDirty ? setAsking(true) : onClose())} />
      {asking && (
        <Dialog title="Din ansøgning er ikke sendt" onClose={() => setAsking(false)}>
          <p>Kassér kladden, hvis du ikke skal bruge den, eller hvis du deler computeren med andre.</p>
          <Actions>
            <Button onClick={() => setAsking(false)}>Skriv videre</Button>
            {draft.isStored() && (
              <Button variant="secondary" onClick={close}>
                Gem til senere
              </Button>
            )}
            <Button variant="danger" onClick={discard}>
              Kassér kladden
            </Button>
          </Actions>
        </Dialog>
      )}
    </>
  );
}
