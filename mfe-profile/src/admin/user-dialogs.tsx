import { type FoundUser, nameCorrectionBody, suspensionBody } from '@filmhold/contracts/calls/admin';
import { FormRow } from '@filmhold/ui/form.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import type { ReactNode } from 'react';
import { FormDialog } from '../shared/form-dialog.tsx';

interface Props {
  user: FoundUser;
  onDone: (changes: Partial<FoundUser>, message: string) => void;
  onClose: () => void;
}

const failureText = (error: unknown): string => errorText(error, 'Ændringen blev ikke gemt. Prøv igen.');

export function SuspensionDialog({ user, onDone, onClose }: Props): ReactNode {
  const suspended = !user.suspended;
  const { form, onSubmit, failure } = useSchemaForm({
    schema: suspensionBody,
    defaultValues: { suspended, reason: '' },
    async submit(body) {
      const { message } = await call('PUT /api/admin/users/:id/suspension', { params: { id: user.id }, body });
      onDone({ suspended }, message);
    },
    failureText,
  });
  const { errors, isSubmitting } = form.formState;
  const action = suspended ? 'Suspender' : 'Genåbn';
  return (
    <FormDialog
      title={`${action} ${user.fname} ${user.lname}?`}
      action={`${action} profilen`}
      danger={suspended}
      busy={isSubmitting}
      failure={failure}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      <p>
        {suspended
          ? 'Brugeren bliver logget ud overalt og kan ikke logge ind. Brugerens opslag bliver skjult.'
          : 'Brugeren kan logge ind igen, og brugerens opslag bliver vist igen.'}
      </p>
      <TextArea
        label="Begrundelse"
        hint="Brugeren får den på mail, og den gemmes i loggen."
        rows={3}
        error={errors.reason?.message}
        {...form.register('reason')}
      />
    </FormDialog>
  );
}

export function NameDialog({ user, onDone, onClose }: Props): ReactNode {
  const { form, onSubmit, failure } = useSchemaForm({
    schema: nameCorrectionBody,
    defaultValues: { fname: user.fname, lname: user.lname, reason: '' },
    async submit(body) {
      const { message } = await call('PUT /api/admin/users/:id/name', { params: { id: user.id }, body });
      onDone({ fname: body.fname, lname: body.lname }, message);
    },
    failureText,
  });
  const { errors, isSubmitting } = form.formState;
  return (
    <FormDialog
      title="Ret navn"
      action="Gem navnet"
      busy={isSubmitting}
      failure={failure}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      <FormRow>
        <TextField label="Fornavn" autoComplete="off" error={errors.fname?.message} {...form.register('fname')} />
        <TextField label="Efternavn" autoComplete="off" error={errors.lname?.message} {...form.register('lname')} />
      </FormRow>
      <TextArea
        label="Begrundelse"
        hint="Gemmes i loggen."
        rows={3}
        error={errors.reason?.message}
        {...form.register('reason')}
      />
    </FormDialog>
  );
}
