import { Banner, Confirmation } from '@filmhold/ui/banner.tsx';
import { buttonClass } from '@filmhold/ui/button.tsx';
import { Form } from '@filmhold/ui/form.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { errorText, isRefusal, isUnanswered } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { AccountLink, LoginLink } from '@filmhold/web-kit/login-link.tsx';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQuery, useQueryClient, useSearchParams } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { AccountPage } from '../shared/account-page.tsx';
import { NewPasswordFields } from '../shared/password/new-password-fields.tsx';
import { newPasswordSchema } from '../shared/password/schemas.ts';
import { SubmitButton } from '../shared/submit-button.tsx';
import { UsernameField } from '../shared/username-field.tsx';

export default function NewPasswordPage(): ReactNode {
  const [query] = useSearchParams();
  const email = query.get('email');
  const token = query.get('token');
  return (
    <AccountPage title="Ny kode" clapperboard={{ line: 'Vi tager den lige en gang til.', scene: 'Ny kode', take: 2 }}>
      {email && token ? (
        <NewPasswordForm email={email} token={token} />
      ) : (
        <BadLink>Ugyldigt eller manglende link.</BadLink>
      )}
    </AccountPage>
  );
}

function failureText(error: unknown): string {
  const text = errorText(error, 'Der opstod en fejl.');
  return isUnanswered(error) ? `${text} Vi ved ikke, om din kode er skiftet. Gem igen, så finder vi ud af det.` : text;
}

function NewPasswordForm({ email, token }: { email: string; token: string }): ReactNode {
  const { user } = useCurrentUser();
  const queryClient = useQueryClient();
  const [answer, setAnswer] = useState<string>();
  const check = useQuery({
    queryKey: ['reset-link', email, token],
    queryFn: ({ signal }) => call('GET /api/reset-password', { query: { email, token }, signal }),
    // Asked once. Later, it may be this form that has spent the link.
    enabled: !answer,
    staleTime: Infinity,
    gcTime: 0,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  const { form, field, onSubmit, submission, error } = useSchemaForm({
    schema: newPasswordSchema,
    defaultValues: { newPassword: '', repeat: '' },
    async submit({ newPassword }) {
      const body = { email, token, newPassword };
      const { message } = await call('POST /api/reset-password', { body });
      // The reset ends this browser's session too, but the gateway takes a moment to notice.
      if (user?.email === email)
        queryClient.setQueryData(sharedQueryKeys.currentUser, { success: true, status: false });
      setAnswer(message);
    },
    failureText,
  });

  if (answer) {
    return (
      <>
        <Confirmation>{answer}</Confirmation>
        <LoginLink email={email} className={buttonClass({ wide: true })}>
          Log ind
        </LoginLink>
      </>
    );
  }
  if (check.isPending) return <Loading label="Tjekker linket…" />;
  // A check that fails in any other way leaves the link for the reset to judge.
  if (isRefusal(check.error, 400)) return <BadLink email={email}>{check.error.message}</BadLink>;
  return (
    <Form onSubmit={onSubmit}>
      <UsernameField name="email" value={email} readOnly />
      <NewPasswordFields form={form} field={field} name="newPassword" repeatName="repeat" label="Ny kode" />
      <SubmitButton {...submission}>Gem ny kode</SubmitButton>
      {isRefusal(error, 400) && !error.fields.newPassword && <NewLinkOffer email={email} />}
    </Form>
  );
}

function BadLink({ email, children }: { email?: string; children: string }): ReactNode {
  return (
    <>
      <Banner tone="error">{children}</Banner>
      <NewLinkOffer email={email} />
    </>
  );
}

function NewLinkOffer({ email }: { email?: string }): ReactNode {
  return (
    <AccountLink
      to="/profil/nulstil-kodeord"
      email={email}
      className={buttonClass({ variant: 'secondary', wide: true })}
    >
      Få et nyt link
    </AccountLink>
  );
}
