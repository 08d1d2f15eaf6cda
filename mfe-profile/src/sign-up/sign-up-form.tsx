import * as pages from '@filmhold/contracts/common/pages';
import { Form, FormRow } from '@filmhold/ui/form.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { errorTextWithReason, isRefusal, isUnanswered } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { AccountLink, useRedirectTo } from '@filmhold/web-kit/login-link.tsx';
import type { ReactNode } from 'react';
import { NewPasswordFields } from '../shared/password/new-password-fields.tsx';
import { signUpSchema } from '../shared/password/schemas.ts';
import { SubmitButton } from '../shared/submit-button.tsx';
import { UsernameField } from '../shared/username-field.tsx';
import type { Credentials } from './await-verification.tsx';

const TAKEN = 'Emailen er allerede registreret.';
const UNANSWERED =
  'Der opstod en fejl under registreringen. Vi ved ikke, om din profil er oprettet. Prøv igen, så finder vi ud af det.';

function failureText(error: unknown): string {
  if (isRefusal(error, 409)) return TAKEN;
  return isUnanswered(error) ? UNANSWERED : errorTextWithReason(error, 'Registrering mislykkedes.');
}

export function SignUpForm({ onSignedUp }: { onSignedUp: (credentials: Credentials) => void }): ReactNode {
  const redirectTo = useRedirectTo();
  const { form, field, onSubmit, submission } = useSchemaForm({
    schema: signUpSchema,
    defaultValues: { fname: '', lname: '', email: '', password: '', repeat: '' },
    async submit({ fname, lname, email, password }) {
      const body = { fname, lname, email, password, redirectTo };
      await call('POST /api/signup', { body });
      onSignedUp({ email, password });
    },
    failureText,
  });
  const takenHint = form.formState.errors.email?.message === TAKEN && (
    <AccountLink to="/profil/nulstil-kodeord" email={form.getValues('email')}>
      Er det din email? Vælg en ny kode
    </AccountLink>
  );
  return (
    <Form onSubmit={onSubmit}>
      <FormRow>
        <TextField label="Fornavn" autoComplete="given-name" {...field('fname')} />
        <TextField label="Efternavn" autoComplete="family-name" {...field('lname')} />
      </FormRow>
      <UsernameField hint={takenHint} {...field('email')} />
      <NewPasswordFields form={form} field={field} name="password" repeatName="repeat" label="Kode" />
      {/* In a new tab, because this form keeps no draft. */}
      <p>
        Når du opretter en profil, accepterer du vores{' '}
        <a href={pages.terms} target="_blank">
          vilkår
        </a>
        . Under{' '}
        <a href={pages.privacy} target="_blank">
          Privatliv
        </a>{' '}
        kan du læse, hvad vi gemmer. Begge åbner i en ny fane.
      </p>
      <SubmitButton {...submission}>Opret profil</SubmitButton>
    </Form>
  );
}
