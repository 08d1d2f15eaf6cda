import { logInBody } from '@filmhold/contracts/auth/inputs';
import * as pages from '@filmhold/contracts/common/pages';
import { Form } from '@filmhold/ui/form.tsx';
import { PasswordField } from '@filmhold/ui/password-field.tsx';
import { errorText, isRefusal } from '@filmhold/web-kit/api-error.ts';
import { useCurrentUser, useLogIn } from '@filmhold/web-kit/current-user.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { AccountLink, SignUpLink, useEmailFromLink } from '@filmhold/web-kit/login-link.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { AccountPage } from '../shared/account-page.tsx';
import { CodeField } from '../shared/code-field.tsx';
import { SubmitButton } from '../shared/submit-button.tsx';
import { useAskedField } from '../shared/use-asked-field.ts';
import { UsernameField } from '../shared/username-field.tsx';
import { ResendOffer } from '../verify/resend-offer.tsx';
import { AlreadyLoggedIn } from './already-logged-in.tsx';
import { LoggedIn } from './logged-in.tsx';
import { LOGIN_FAILED } from './refusals.ts';
import { useLogOutHere } from './use-log-out-here.tsx';

export default function LogInPage(): ReactNode {
  const { user } = useCurrentUser();
  const logIn = useLogIn();
  const [logOut, logoutFailure] = useLogOutHere();
  const [triedEmail, setTriedEmail] = useState('');
  const [loggedIn, setLoggedIn] = useState(false);
  const [asksCode, noteRefusal] = useAskedField('second_factor_required');
  const { form, field, onSubmit, submission, error } = useSchemaForm({
    schema: logInBody,
    defaultValues: { email: useEmailFromLink(), password: '', code: '' },
    async submit(credentials) {
      setTriedEmail(credentials.email);
      await logIn(credentials).catch(noteRefusal);
      setLoggedIn(true);
    },
    failureText: (thrown) => errorText(thrown, LOGIN_FAILED),
  });
  const { isSubmitting, submitCount } = form.formState;
  const email = useWatch({ control: form.control, name: 'email' });

  // `user` is set just before the submit ends, which must not flash "already logged in".
  const outcome = loggedIn ? (
    <LoggedIn />
  ) : (
    user && !isSubmitting && <AlreadyLoggedIn email={user.email} onLogOut={logOut} />
  );
  const footerLinks = (
    <>
      <p>
        <AccountLink to="/profil/nulstil-kodeord" email={email}>
          Glemt kode?
        </AccountLink>
      </p>
      <p>
        Ny på Filmhold? <SignUpLink>Opret profil</SignUpLink>
      </p>
    </>
  );
  return (
    <AccountPage
      title="Log ind"
      eyebrow="Velkommen tilbage"
      clapperboard={{ line: 'Holdet venter på dig.', scene: 'Log ind', take: loggedIn ? submitCount : submitCount + 1 }}
      footer={!outcome && footerLinks}
    >
      {!outcome && logoutFailure}
      {outcome || (
        <Form onSubmit={onSubmit}>
          <UsernameField {...field('email')} />
          <PasswordField label="Kode" autoComplete="current-password" {...field('password')} />
          {asksCode && <CodeField {...field('code')} />}
          <SubmitButton {...submission}>Log ind</SubmitButton>
          {isRefusal(error, 'email_unverified') && <ResendOffer email={triedEmail} />}
          {asksCode && (
            <p>
              Har du mistet både app og reservekoder? <Link to={pages.contact}>Skriv til os</Link>.
            </p>
          )}
          {isRefusal(error, 'suspended') && (
            <p>
              Vil du klage, eller have dine data udleveret eller slettet? <Link to={pages.contact}>Skriv til os</Link>.
            </p>
          )}
        </Form>
      )}
    </AccountPage>
  );
}
