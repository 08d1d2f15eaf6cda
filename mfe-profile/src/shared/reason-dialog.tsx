import { removalBody } from '@filmhold/contracts/production/inputs/admin-reason';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { FormDialog } from '@filmhold/web-kit/form-dialog.tsx';
import type { AttemptStore } from '@filmhold/web-kit/send-write.ts';
import type { ReactNode } from 'react';
import { NO_ANSWER } from './no-answer.ts';

interface Props {
  title: string;
  consequence: string;
  submitLabel: string;
  draftKey: string;
  send: (body: { reason: string }, attempts: AttemptStore) => Promise<unknown>;
  onClose: () => void;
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
      {({ register, formState: { errors } }) => (
        <TextArea
          label="Begrundelse"
          hint={consequence}
          rows={3}
          error={errors.reason?.message}
          {...register('reason')}
        />
      )}
    </FormDialog>
  );
}
