import * as pages from '@filmhold/contracts/messaging/pages';
import { offerAnswerBody } from '@filmhold/contracts/production/inputs/offers';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button, buttonClass } from '@filmhold/ui/button.tsx';
import { Form } from '@filmhold/ui/form.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { isFirstFetch } from '@filmhold/web-kit/first-fetch.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { LoginLink, SignUpLink } from '@filmhold/web-kit/login-link.tsx';
import { Link, useNavigate } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import { useOwnApplications } from '../../api/own-applications.ts';
import { useOwnProfile } from '../../api/people.ts';
import { changeFailureText, useChange } from '../../api/use-change.ts';
import { WrongProfile } from '../../components/wrong-profile.tsx';
import { BusyWarning } from '../busy-warning.tsx';
import styles from '../link-page.module.css';
import type { OfferProps } from './offer-props.ts';

const FAILED = 'Kunne ikke sende dit svar.';
type Answer = z.output<typeof offerAnswerBody>['answer'];

const guestSchema = offerAnswerBody.superRefine(({ answer, name, contactinfo }, context) => {
  if (answer !== 'accept') return;
  if (!name) context.addIssue({ code: 'custom', path: ['name'], message: 'Skriv dit navn.' });
  if (!contactinfo) context.addIssue({ code: 'custom', path: ['contactinfo'], message: 'Skriv dit telefonnummer.' });
});

/** Waits for the user's profile and applications, which have their contact info. */
export function AnswerForm(props: OfferProps): ReactNode {
  const { status, user } = useCurrentUser();
  const mayTake = props.reader === 'addressee' && !props.offer.blocked;
  const applications = useOwnApplications(mayTake);
  const profile = useOwnProfile(mayTake);
  if (status === 'loading' || isFirstFetch(applications) || isFirstFetch(profile)) return <Loading />;
  const lastSent = applications.data?.find((each) => each.contactinfo)?.contactinfo;
  const contactinfo = profile.data?.profile?.contactinfo ?? lastSent ?? user?.email ?? '';
  return <Buttons {...props} mayTake={mayTake} contactinfo={mayTake ? contactinfo : ''} />;
}

function Buttons(props: OfferProps & { mayTake: boolean; contactinfo: string }): ReactNode {
  const { offer, reader, token, mayTake, contactinfo, onGuestAnswer } = props;
  const asGuest = props.takesGuest === true && !offer.blocked;
  const navigate = useNavigate();
  const { _id: id, talking } = offer;
  const change = useChange(FAILED);
  const { form, field, onSubmit, failure } = useSchemaForm({
    schema: asGuest ? guestSchema : offerAnswerBody,
    defaultValues: { answer: 'accept', name: '', message: '', contactinfo },
    draftKey: `answer:${id}`,
    failureText: (error) => changeFailureText(error, FAILED),
    async submit(typed): Promise<void> {
      const body = { ...typed, token };
      if (asGuest && typed.answer === 'accept') onGuestAnswer();
      let guestPage: string | undefined;
      await change(async () => {
        const reply = await call('POST /api/offers/:id/answer', { params: { id }, body });
        guestPage = reply.url;
        return reply;
      });
      if (guestPage) void navigate(guestPage.slice(new URL(guestPage).origin.length));
      form.resetField('message');
    },
  });
  const { isSubmitting } = form.formState;
  const [answering, message] = useWatch({ control: form.control, name: ['answer', 'message'] });

  function answerButton(answer: Answer, label: string): ReactNode {
    function send(): void {
      form.setValue('answer', answer);
      onSubmit();
    }
    const isThis = isSubmitting && answering === answer;
    const variant = answer === 'accept' ? 'primary' : 'secondary';
    return (
      <Button variant={variant} busy={isThis} disabled={isSubmitting && !isThis} onClick={send}>
        {label}
      </Button>
    );
  }

  // No button submits, so that Enter in a field answers nothing.
  return (
    <Form aria-label="Dit svar" onSubmit={(event) => event.preventDefault()}>
      {reader === 'other' && (
        <WrongProfile>Tilbuddet er til en anden profil end den, du er logget ind med.</WrongProfile>
      )}
      {talking && mayTake && (
        <Banner tone="success">
          <p>
            Samtalen er åbnet under <Link to={pages.inbox}>Beskeder</Link>, og tilbuddet gælder stadig.
          </p>
        </Banner>
      )}
      {mayTake && !isSubmitting && <BusyWarning days={offer.terms.days} />}
      {mayTake && (
        <TextField
          label="Kontaktinformation"
          optional
          hint="Gerne dit telefonnummer. Kun produktionen ser det."
          {...field('contactinfo')}
        />
      )}
      {asGuest && (
        <>
          <TextField label="Dit navn" autoComplete="name" {...field('name')} />
          <TextField
            label="Dit telefonnummer"
            type="tel"
            autoComplete="tel"
            hint="Kun produktionen ser det."
            {...field('contactinfo')}
          />
        </>
      )}
      <Actions>
        {(mayTake || asGuest) && answerButton('accept', 'Ja tak')}
        {reader === 'visitor' && !asGuest && <LoginLink className={buttonClass()}>Log ind, og sig ja</LoginLink>}
        {answerButton('decline', 'Nej tak')}
        {mayTake && !talking && answerButton('talk', 'Lad os tale')}
      </Actions>
      {asGuest && (
        <p>
          Du behøver ingen profil. Vil du have jobbet på din? <LoginLink>Log ind, og sig ja</LoginLink>, eller{' '}
          <SignUpLink>opret en gratis profil</SignUpLink>.
        </p>
      )}
      {reader === 'visitor' && !asGuest && (
        <p>
          Ny her? <SignUpLink>Opret en gratis profil</SignUpLink>, så kommer du tilbage til tilbuddet.
        </p>
      )}
      {failure && <Banner tone="error">{failure}</Banner>}
      <details className={styles.more} open={Boolean(message) || undefined}>
        <summary>Skriv en besked med dit svar</summary>
        <TextArea label="Besked" optional rows={3} {...field('message')} />
      </details>
    </Form>
  );
}
