import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { ConfirmDialog } from '@filmhold/ui/confirm-dialog.tsx';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { type OneClickOptions, useOneClickChange } from '../api/use-change.ts';

interface Props
  extends Required<OneClickOptions>, Pick<ComponentProps<typeof Button>, 'variant' | 'disabled' | 'children'> {
  /** If given, a dialog asks this before the change is sent. */
  question?: { title: string; text: string; confirmLabel: string };
}

/** A button for a change that takes no form. */
export function ActionButton({ failed, send, onDone, question, ...button }: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  const { run, busy, failure, reset } = useOneClickChange({
    failed,
    send,
    onDone(confirmation) {
      setAsking(false);
      onDone(confirmation);
    },
  });

  function close(): void {
    setAsking(false);
    reset();
  }

  return (
    <>
      <Button {...button} busy={busy} onClick={question ? () => setAsking(true) : run} />
      {question && asking ? (
        <ConfirmDialog {...question} busy={busy} error={failure} onConfirm={run} onClose={close}>
          <p className="user-text">{question.text}</p>
        </ConfirmDialog>
      ) : (
        failure && <Banner tone="error">{failure}</Banner>
      )}
    </>
  );
}
