import * as pages from '@filmhold/contracts/mail/pages';
import { Banner, Confirmation } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { Form } from '@filmhold/ui/form.tsx';
import { errorText, isUnanswered } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { Link, useMutation, useSearchParams } from '@filmhold/web-kit/shared.ts';
import type { ReactNode, SyntheticEvent } from 'react';
import { AccountPage } from '../shared/account-page.tsx';
import { SubmitButton } from '../shared/submit-button.tsx';

export default function UnsubscribePage(): ReactNode {
  const token = useSearchParams()[0].get('token');
  return (
    <AccountPage
      title="Afmeld mails"
      eyebrow="Dine mails"
      clapperboard={{ line: 'Og… tak!', scene: 'Afmeld' }}
      footer={
        <p>
          Du kan også <Link to={pages.mailChoices}>vælge, hvilke mails du vil have</Link>.
        </p>
      }
    >
      {token ? <Question key={token} token={token} /> : <Banner tone="error">Ugyldigt eller manglende link.</Banner>}
    </AccountPage>
  );
}

function failureText(error: unknown): string {
  return isUnanswered(error)
    ? 'Vi fik intet svar, så vi ved ikke, om du er afmeldt. Prøv igen.'
    : errorText(error, 'Kunne ikke afmelde. Prøv igen.');
}

/** Mail scanners open links, and some run their scripts, so nothing happens before the button is pressed. */
function Question({ token }: { token: string }): ReactNode {
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => call('POST /api/unsubscribe/:token', { params: { token } }),
  });

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    mutate();
  }

  if (data) {
    return data.canUndo ? (
      <StoppedAsGuest token={token} message={data.message} />
    ) : (
      <Confirmation>{data.message}</Confirmation>
    );
  }
  return (
    <Form onSubmit={submit}>
      <p>Vil du afmelde den slags mail, som linket stod i? Du får stadig de andre.</p>
      <SubmitButton busy={isPending} failure={error ? failureText(error) : undefined}>
        Ja, afmeld
      </SubmitButton>
    </Form>
  );
}

/** A guest has no page of mail choices, so this is where they can change their mind. */
function StoppedAsGuest({ token, message }: { token: string; message: string }): ReactNode {
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => call('DELETE /api/unsubscribe/:token', { params: { token } }),
  });
  if (data) return <Confirmation key="resumed">{data.message}</Confirmation>;
  return (
    <div className="stack">
      <Confirmation>{message}</Confirmation>
      <Button variant="secondary" busy={isPending} onClick={() => mutate()}>
        Fortryd, og få mails igen
      </Button>
      {error && <Banner tone="error">{errorText(error, 'Kunne ikke slå mails til. Prøv igen.')}</Banner>}
    </div>
  );
}
