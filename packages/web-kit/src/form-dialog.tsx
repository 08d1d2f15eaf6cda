import { Banner, Confirmation } from '@filmhold/ui/banner.tsx';
import { Actions, Button, CancelButton } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { Form } from '@filmhold/ui/form.tsx';
import type { MouseEvent, ReactNode } from 'react';
import { type FieldValues, FormProvider } from 'react-hook-form';
import { type SchemaForm, type SchemaFormOptions, useSchemaForm } from './form.ts';

export interface FormDialogProps<Input extends FieldValues, Output> extends SchemaFormOptions<Input, Output> {
  title: string;
  submitLabel: ReactNode;
  /** Draws the submit button as a destructive action. */
  danger?: boolean;
  /** For a dialog that confirms a click: a double click does not submit, and "Annuller" is disabled while it sends. */
  isConfirmation?: boolean;
  scrollToFailure?: boolean;
  /** Replaces the form, for a dialog that stays open after `submit`. */
  successText?: string;
  /** Called when the user cancels. After a successful `submit`, closing is up to the caller. */
  onClose: () => void;
  /** The fields. They get the form as an argument, or from `useFields`. */
  children: ReactNode | ((form: SchemaForm<Input, Output>) => ReactNode);
}

/** The second click of a double click on the button that opens the dialog may land on the submit button. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

/** A `useSchemaForm` in a dialog, with its submit and cancel buttons and the reason why a submit failed. */
export function FormDialog<Input extends FieldValues, Output>(props: FormDialogProps<Input, Output>): ReactNode {
  const { title, submitLabel, danger, isConfirmation, scrollToFailure, successText, onClose, children, ...options } =
    props;
  const schemaForm = useSchemaForm(options);
  const { form, onSubmit, failure } = schemaForm;
  const { isSubmitting } = form.formState;
  return (
    <Dialog title={title} onClose={onClose}>
      {successText ? (
        <Confirmation>{successText}</Confirmation>
      ) : (
        <FormProvider {...form}>
          <Form onSubmit={onSubmit}>
            {typeof children === 'function' ? children(schemaForm) : children}
            <Actions>
              <Button
                type="submit"
                variant={danger ? 'danger' : 'primary'}
                busy={isSubmitting}
                onClick={isConfirmation ? ignoreSecondClick : undefined}
              >
                {submitLabel}
              </Button>
              <CancelButton disabled={isConfirmation && isSubmitting} onClick={onClose} />
            </Actions>
            {failure && (
              <Banner tone="error" reveal={scrollToFailure}>
                {failure}
              </Banner>
            )}
          </Form>
        </FormProvider>
      )}
    </Dialog>
  );
}
