import type { FoundUser } from '@filmhold/contracts/auth/calls/admin';
import { nameCorrectionBody, suspensionBody } from '@filmhold/contracts/auth/inputs';
import { FormRow } from '@filmhold/ui/form.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { errorText, isUnanswered } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { FormDialog } from '@filmhold/web-kit/form-dialog.tsx';
import type { ReactNode } from 'react';

interface Props {
  user: FoundUser;
  onDone: (changes: Partial<FoundUser>, message: string) => void;
  onClose: () => void;
}

const failureText = (error: unknown): string =>
  isUnanswered(error)
    ? 'Vi fik intet svar, så vi ved ikke, om ændringen er gemt. Prøv igen. Den sker kun én gang.'
    : errorText(error, 'Ændringen blev ikke gemt. Prøv igen.');

export function SuspensionDialog({ user, onDone, onClose }: Props): ReactNode {
  const suspended = !user.suspended;
  const action = suspended ? 'Suspender' : 'Genåbn';
  return (
    <FormDialog
      title={`${action} ${user.fname} ${user.lname}?`}
      submitLabel={`${action} profilen`}
      danger={suspended}
      schema={suspensionBody}
      defaultValues={{ suspended, reason: '' }}
      submit={async (body) => {
        const { message } = await call('PUT /api/admin/users/:id/suspension', { params: { id: user.id }, body });
        onDone({ suspended }, message);
      }}
      failureText={failureText}
      scrollToFailure
      onClose={onClose}
    >
      {({ register, formState: { errors } }) => (
        <>
          <p>
            {suspended
              ? 'Brugeren bliver logget ud overalt og kan ikke logge ind. Brugerens egne opslag bliver skjult, og ingen kan hyre eller skrive til brugeren.'
              : 'Brugeren kan logge ind igen, og brugerens opslag bliver vist igen.'}
          </p>
          <TextArea
            label="Begrundelse"
            hint="Brugeren får den på mail, og den gemmes i loggen."
            rows={3}
            error={errors.reason?.message}
            {...register('reason')}
          />
        </>
      )}
    </FormDialog>
  );
}

export function NameDialog({ user, onDone, onClose }: Props): ReactNode {
  return (
    <FormDialog
      title="Ret navn"
      submitLabel="Gem navnet"
      schema={nameCorrectionBody}
      defaultValues={{ fname: user.fname, lname: user.lname, reason: '' }}
      submit={async (body) => {
        const { message } = await call('PUT /api/admin/users/:id/name', { params: { id: user.id }, body });
        onDone({ fname: body.fname, lname: body.lname }, message);
      }}
      failureText={failureText}
      scrollToFailure
      onClose={onClose}
    >
      {({ register, formState: { errors } }) => (
        <>
          <FormRow>
            <TextField label="Fornavn" autoComplete="off" error={errors.fname?.message} {...register('fname')} />
            <TextField label="Efternavn" autoComplete="off" error={errors.lname?.message} {...register('lname')} />
          </FormRow>
          <TextArea
            label="Begrundelse"
            hint="Gemmes i loggen."
            rows={3}
            error={errors.reason?.message}
            {...register('reason')}
          />
        </>
      )}
    </FormDialog>
  );
}
