import * as pages from '@filmhold/contracts/common/pages';
import type { CurrentUser } from '@filmhold/contracts/gateway/calls';
import { Confirmation } from '@filmhold/ui/banner.tsx';
import { Form, FormRow } from '@filmhold/ui/form.tsx';
import { PasswordField } from '@filmhold/ui/password-field.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { errorTextWithReason, isRefusal, isUnanswered } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import { useDelayedAction } from '@filmhold/web-kit/use-delayed-action.ts';
import { type ReactNode, useRef, useState } from 'react';
import { NewPasswordFields } from '../shared/password/new-password-fields.tsx';
import { editSchema } from '../shared/password/schemas.ts';
import { SubmitButton } from '../shared/submit-button.tsx';
import { useAskedField } from '../shared/use-asked-field.ts';
import { UsernameField } from '../shared/username-field.tsx';

const ERROR = 'Der opstod en fejl under opdateringen.';

function failureText(error: unknown, changesPassword: boolean): string {
  if (changesPassword && isUnanswered(error))
    return `${ERROR} Vi ved ikke, om din kode er skiftet. Gem igen, så finder vi ud af det.`;
  const shownByField = isRefusal(error) && error.fields.currentPassword;
  return shownByField || errorTextWithReason(error, 'Opdatering mislykkedes.', ERROR);
}

export function EditForm({ user: { id, email, fname, lname } }: { user: CurrentUser }): ReactNode {
  const [asksCurrent, noteRefusal] = useAskedField('reauth_required');
  const [saved, setSaved] = useState(false);
  const sentPassword = useRef(false);

  const { form, field, onSubmit, submission } = useSchemaForm({
    schema: editSchema,
    defaultValues: { password: '', repeat: '', currentPassword: '' },
    async submit({ password, currentPassword }) {
      sentPassword.current = Boolean(password);
      const body = { password, currentPassword };
      await call('PUT /api/profileedit/:id', { params: { id }, body }).catch(noteRefusal);
      setSaved(true);
    },
    failureText: (error) => failureText(error, sentPassword.current),
  });

  if (saved) return <Saved />;
  return (
    <Form onSubmit={onSubmit}>
      <FormRow>
        <TextField label="Fornavn" value={fname} readOnly />
        <TextField label="Efternavn" value={lname} readOnly />
      </FormRow>
      <UsernameField
        name="email"
        value={email}
        readOnly
        hint={
          <>
            Du kan ikke selv ændre navn og email. <Link to={pages.contact}>Skriv til os</Link>, hvis de skal rettes.
          </>
        }
      />
      <NewPasswordFields form={form} field={field} name="password" repeatName="repeat" label="Ny kode" optional />
      {asksCurrent && (
        <PasswordField label="Nuværende kode" autoComplete="current-password" {...field('currentPassword')} />
      )}
      <SubmitButton {...submission}>Gem ændringer</SubmitButton>
    </Form>
  );
}

function Saved(): ReactNode {
  useDelayedAction(() => location.reload());
  return <Confirmation>Din profil er opdateret.</Confirmation>;
}
