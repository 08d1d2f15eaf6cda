import * as z from 'zod';
import { idsOf } from '../hiring.ts';
import { mailChoices } from '../mail-choices.ts';
import { type Calls, success } from './call.ts';

const choice = z.enum(idsOf(mailChoices));
const choices = success({ choices: z.record(choice, z.boolean()) });

export const mailChoiceCalls = {
  'GET /api/mail-choices': { service: 'mail', summary: 'Which mails the caller gets', access: 'user', reply: choices },
  'PUT /api/mail-choices': {
    service: 'mail',
    summary: 'Turn mails on or off. One that is left out stays as it is',
    access: 'user',
    body: z.object(Object.fromEntries(choice.options.map((name) => [name, z.boolean().optional()]))),
    reply: choices,
  },
  'POST /api/unsubscribe/:token': {
    service: 'mail',
    summary: 'One-click unsubscribe (RFC 8058) from one kind of mail',
    access: 'anyone',
    reply: success({ choice, message: z.string() }),
  },
  'GET /api/unsubscribe/:token': {
    service: 'mail',
    summary: 'Changes nothing: redirects to the page that asks first',
    access: 'anyone',
  },
} as const satisfies Calls;
