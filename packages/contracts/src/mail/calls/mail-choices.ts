import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { idsOf } from '../../common/labels.ts';
import { mailChoices } from '../mail-choices.ts';

const choice = z.enum(idsOf(mailChoices));
const choices = success({
  choices: z.record(choice.exclude(['offers', 'offerAnswers', 'crewNotices']), z.boolean()),
  bookingChoices: z.record(z.string(), z.boolean()).describe('`offers`, `offerAnswers` and `crewNotices`'),
});

export const mailChoiceCalls = {
  'GET /api/mail-choices': { summary: 'Which mails the caller gets', access: 'user', reply: choices },
  'PUT /api/mail-choices': {
    summary: 'Turn mails on or off. One that is left out stays as it is',
    access: 'user',
    body: z.object(Object.fromEntries(choice.options.map((name) => [name, z.boolean().optional()]))),
    reply: choices,
  },
  'POST /api/unsubscribe/:token': {
    summary: 'One-click unsubscribe (RFC 8058) from one kind of mail',
    access: 'anyone',
    reply: success({ choice, message: z.string(), canUndo: z.literal(true).optional().describe('For a guest') }),
  },
  'DELETE /api/unsubscribe/:token': {
    summary: 'A guest, who has no page of mail choices, turns their mails on again',
    access: 'anyone',
    reply: confirmation,
  },
  'GET /api/unsubscribe/:token': {
    summary: 'Changes nothing: redirects to the page that asks first',
    access: 'anyone',
  },
  'POST /api/unsubscribe/booking/:token': {
    summary: 'Another address for `POST /api/unsubscribe/:token`',
    access: 'anyone',
    reply: success({ choice, message: z.string() }),
  },
  'GET /api/unsubscribe/booking/:token': {
    summary: 'Changes nothing: redirects to the page that asks first',
    access: 'anyone',
  },
} as const satisfies Calls;
