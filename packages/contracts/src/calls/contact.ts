import * as z from 'zod';
import { email, optionalText, requiredText } from '../fields.ts';
import { maxLength } from '../limits.ts';
import { type Calls, confirmation } from './call.ts';

const INCOMPLETE = 'Udfyld venligst alle påkrævede felter.';

export const contactBody = z.object({
  name: requiredText(maxLength.name, INCOMPLETE),
  email: email(INCOMPLETE),
  subject: optionalText(maxLength.title),
  message: requiredText(maxLength.message, INCOMPLETE),
});

export const contactCalls = {
  'POST /api/contact': {
    service: 'mail',
    summary: 'Write to the people who run the site',
    access: 'anyone',
    body: contactBody,
    creates: true,
    reply: confirmation,
  },
} as const satisfies Calls;
