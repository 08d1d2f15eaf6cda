import { FormDialog, type FormDialogProps } from '@filmhold/web-kit/form-dialog.tsx';
import type { AttemptStore } from '@filmhold/web-kit/send-write.ts';
import { type ReactNode, useEffect, useRef } from 'react';
import type { FieldValues } from 'react-hook-form';
import { changeFailureText, useChange } from '../../api/use-change.ts';

export interface DialogHandlers {
  onDone: (confirmation: string) => void;
  onClose: () => void;
}

interface Props<Input extends FieldValues, Output>
  extends DialogHandlers, Omit<FormDialogProps<Input, Output>, 'submit' | 'failureText' | 'children'> {
  /** The text that tells the user what confirming will do. */
  consequence: string;
  /** The text to show when the server refuses. The server's reason follows it. */
  failed: string;
  /** Waits for what the values still lack, such as a file that is being uploaded. */
  complete?: (values: Output) => Promise<Output>;
  /**
   * Pass `attempts` on to a call that adds something, such as an offer. Do not for one that sets a state, such as a
   * closing: a draft that was left after a lost reply would make a later, equal closing look like a repeat.
   */
  send: (values: Output, attempts: AttemptStore) => Promise<{ message: string }>;
  /**
   * What others have changed since the dialog opened. It is hidden while sending, when the change may be the user's.
   */
  changes?: ReactNode;
  children?: ReactNode;
}

/** Asks a manager to confirm a change. It is then sent at once, so that leaving the page cannot lose it. */
export function ChangeDialog<Input extends FieldValues, Output>(props: Props<Input, Output>): ReactNode {
  const { consequence, failed, complete, send, changes, onDone, onClose, children, ...dialog } = props;
  const change = useChange(failed);

  // The explanation takes the focus, because focus in a field would open a phone's keyboard over the question.
  const explanation = useRef<HTMLParagraphElement>(null);
  useEffect(() => explanation.current?.focus(), []);

  async function submit(typed: Output, attempts: AttemptStore): Promise<void> {
    const values = complete ? await complete(typed) : typed;
    const confirmation = await change(() => send(values, attempts));
    onClose();
    onDone(confirmation);
  }

  return (
    <FormDialog
      {...dialog}
      isConfirmation
      submit={submit}
      failureText={(error) => changeFailureText(error, failed)}
      onClose={onClose}
    >
      {({ submission }) => (
        <>
          <p ref={explanation} tabIndex={-1} className="user-text">
            {consequence}
          </p>
          {children}
          {!submission.busy && changes}
        </>
      )}
    </FormDialog>
  );
}
