import { contactBody } from '@filmhold/contracts/mail/inputs';
import { EmailField } from '@filmhold/ui/address-fields.tsx';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Form, FormRow, SubmitRow } from '@filmhold/ui/form.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { DraftBanner } from '@filmhold/web-kit/draft-banner.tsx';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { type ReactNode, useEffect, useState } from 'react';
import * as z from 'zod';

const WRONG_SUM = 'Forkert svar på matematikspørgsmålet. Prøv igen.';
const oneToTen = (): number => 1 + Math.floor(Math.random() * 10);

export function ContactForm({ takeFocus, onSent }: { takeFocus: boolean; onSent: () => void }): ReactNode {
  const [[first, second]] = useState(() => [oneToTen(), oneToTen()] as const);
  const { form, field, onSubmit, submission, draft } = useSchemaForm({
    schema: contactBody.extend({ sum: z.string().refine((typed) => Number(typed) === first + second, WRONG_SUM) }),
    defaultValues: { name: '', email: '', subject: '', message: '', sum: '' },
    draftKey: 'contact',
    // The question is a new one each time.
    restoreDraft: ({ values }) => ({ ...values, sum: '' }),
    submit({ name, email, subject, message }, attempts) {
      const body = { name, email, subject, message };
      return call('POST /api/contact', { body, attempts }).then(onSent);
    },
    failureText: (error) =>
      errorText(error, 'Der opstod en fejl. Prøv igen.', 'Der opstod en fejl under afsendelse. Prøv igen senere.'),
  });
  const { setFocus, getValues, reset } = form;
  const { user } = useCurrentUser();

  useEffect(() => {
    if (takeFocus) setFocus('name');
  }, [takeFocus, setFocus]);

  const [memberName, memberEmail] = user ? [`${user.fname} ${user.lname}`, user.email] : [];
  useEffect(() => {
    const { name, email, ...rest } = getValues();
    if (!memberName || !memberEmail || (name && email)) return;
    // A reset does not count as typing, so it makes no draft.
    reset({ ...rest, name: name || memberName, email: email || memberEmail }, { keepDefaultValues: true });
  }, [memberName, memberEmail, draft.restored, getValues, reset]);

  return (
    <Form onSubmit={onSubmit}>
      <DraftBanner draft={draft} />
      <FormRow>
        <TextField label="Navn" autoComplete="name" {...field('name')} />
        <EmailField autoComplete="email" {...field('email')} />
      </FormRow>
      <TextField label="Emne" optional {...field('subject')} />
      <TextArea label="Besked" rows={7} {...field('message')} />
      <TextField
        label={`Hvad er ${first} + ${second}?`}
        hint="Så ved vi, at du er et menneske."
        inputMode="numeric"
        autoComplete="off"
        {...field('sum')}
      />
      {submission.failure && <Banner tone="error">{submission.failure}</Banner>}
      <SubmitRow busy={submission.busy}>Send besked</SubmitRow>
    </Form>
  );
}
