import { linkRequestBody } from '@filmhold/contracts/auth/inputs';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Form } from '@filmhold/ui/form.tsx';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { LoginLink, useEmailFromLink, useRedirectTo } from '@filmhold/web-kit/login-link.tsx';
import { type ReactNode, useState } from 'react';
import { AccountPage } from '../shared/account-page.tsx';
import { SubmitButton } from '../shared/submit-button.tsx';
import { UsernameField } from '../shared/username-field.tsx';

export default function ForgotPage(): ReactNode {
  const redirectTo = useRedirectTo();
  const [answer, setAnswer] = useState<string>();
  const { field, onSubmit, submission } = useSchemaForm({
    schema: linkRequestBody,
    defaultValues: { email: useEmailFromLink() },
    async submit({ email }) {
      setAnswer(undefined);
      const body = { email, redirectTo };
      setAnswer((await call('POST /api/request-password-reset', { body })).message);
    },
    failureText: (error) => errorText(error, 'Der opstod en fejl.'),
  });
  return (
    <AccountPage
      title="Glemt kode"
      lead="Skriv din email, så sender vi et link, hvor du kan vælge en ny kode."
      clapperboard={{ line: 'Alle glemmer en replik.', scene: 'Glemt kode', take: 2 }}
      footer={
        <p>
          Kom du i tanke om den? <LoginLink>Log ind</LoginLink>
        </p>
      }
    >
      <Form onSubmit={onSubmit}>
        <UsernameField {...field('email')} />
        <SubmitButton {...submission}>Send nulstillingslink</SubmitButton>
        {answer && <Banner tone="success">{answer}</Banner>}
      </Form>
    </AccountPage>
  );
}
