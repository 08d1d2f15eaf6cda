import { removalBody } from '@filmhold/contracts/production/inputs/admin-reason';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { FormDialog, type FormDialogProps } from '@filmhold/web-kit/form-dialog.tsx';
import { ReasonField } from '@filmhold/web-kit/reason-field.tsx';
import type { AttemptStore } from '@filmhold/web-kit/send-write.ts';
import type { ReactNode } from 'react';
import { NO_ANSWER } from './no-answer.ts';

interface Props extends Pick<FormDialogProps<object, object>, 'title' | 'submitLabel' | 'onClose'> {
  consequence: string;
  draftKey: string;
  send: (body: { reason: string }, attempts: AttemptStore) => Promise<unknown>;
}

/** For an admin's action on a profile, which is logged with its reason. */
export function ReasonDialog({ consequence, send, ...dialog }: Props): ReactNode {
  return (
    <FormDialog
      {...dialog}
      isConfirmation
      schema={removalBody}
      defaultValues={{ reason: '' }}
      submit={(body, attempts) => send(body, attempts)}
      failureText={(error) => errorTextWithReason(error, 'Intet blev ændret.', NO_ANSWER)}
    >
      <ReasonField hint={consequence} />
    </FormDialog>
  );
}
