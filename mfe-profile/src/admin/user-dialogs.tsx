import type { FoundUser } from '@filmhold/contracts/auth/calls/admin';
import { nameCorrectionBody, suspensionBody } from '@filmhold/contracts/auth/inputs';
import { FormRow } from '@filmhold/ui/form.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { errorText, isUnanswered } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { FormDialog } from '@filmhold/web-kit/form-dialog.tsx';
import { ReasonField } from '@filmhold/web-kit/reason-field.tsx';
import type { ReactNode } from 'react';

interface Props {
  user: FoundUser;
  onDone: (changes: Partial<FoundUser>, message: string) => void;
  onClose: () => void;
}

const REASON_HINT = 'Brugeren får den på mail, og den gemmes i loggen.';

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
      <p>
        {suspended
          ? 'Brugeren bliver logget ud overalt og kan ikke logge ind. Brugerens egne opslag bliver skjult, og ingen kan hyre eller skrive til brugeren.'
          : 'Brugeren kan logge ind igen, og brugerens opslag bliver vist igen.'}
      </p>
      <ReasonField hint={REASON_HINT} />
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
      {({ field }) => (
        <>
          <FormRow>
            <TextField label="Fornavn" autoComplete="off" {...field('fname')} />
            <TextField label="Efternavn" autoComplete="off" {...field('lname')} />
          </FormRow>
          <ReasonField hint={REASON_HINT} />
        </>
      )}
    </FormDialog>
  );
}
