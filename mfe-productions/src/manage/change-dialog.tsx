import { Button } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { Actions, Form } from '@filmhold/ui/form.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { type SchemaFormOptions, useSchemaForm } from '@filmhold/web-kit/form.ts';
import { type MouseEvent, type ReactNode, useEffect, useRef } from 'react';
import { type FieldValues, FormProvider } from 'react-hook-form';
import { useChange } from './use-change.ts';

export interface DialogHandlers {
  onDone: (confirmation: string) => void;
  onClose: () => void;
}

interface Props<Input extends FieldValues, Output>
  extends DialogHandlers, Pick<SchemaFormOptions<Input, Output>, 'schema' | 'defaultValues' | 'draftKey'> {
  title: string;
  /** What confirming leads to. */
  consequence: string;
  confirmLabel: string;
  failed: string;
  send: (values: Output) => Promise<{ message: string }>;
  children?: ReactNode;
}

/** The second half of a double click on the opening button may land on the confirming one. */
function ignoreRepeat(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

/** Catches a mis-click before the call. A confirmed change is sent at once, so leaving the page cannot drop it. */
export function ChangeDialog<Input extends FieldValues, Output>(props: Props<Input, Output>): ReactNode {
  const { title, consequence, confirmLabel, failed, send, onDone, onClose, children, ...options } = props;
  const change = useChange(failed);
  const { form, onSubmit, failure } = useSchemaForm({
    ...options,
    failureText: (error) => errorTextWithReason(error, failed),
    async submit(values) {
      const confirmation = await change(() => send(values));
      onClose();
      onDone(confirmation);
    },
  });
  // Not the first field, which would raise a phone's keyboard over the question.
  const explanation = useRef<HTMLParagraphElement>(null);
  useEffect(() => explanation.current?.focus(), []);
  const { isSubmitting } = form.formState;

  return (
    <Dialog title={title} onClose={onClose}>
      <FormProvider {...form}>
        <Form onSubmit={onSubmit}>
          <p ref={explanation} tabIndex={-1} className="user-text">
            {consequence}
          </p>
          {children}
          <Actions>
            <Button type="submit" busy={isSubmitting} onClick={ignoreRepeat}>
              {confirmLabel}
            </Button>
            <Button variant="quiet" disabled={isSubmitting} onClick={onClose}>
              Annuller
            </Button>
          </Actions>
          {failure && <Notice tone="error">{failure}</Notice>}
        </Form>
      </FormProvider>
    </Dialog>
  );
}
