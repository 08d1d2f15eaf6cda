import * as z from 'zod';
import { adminLogCall } from '../../common/admin-log.ts';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { instant, monday, requiredText } from '../../common/fields.ts';
import { user } from '../../common/identity.ts';
import * as maxLength from '../../common/max-length.ts';
import { nameCorrectionBody, suspensionBody } from '../inputs.ts';

const foundUser = user
  .extend({ verified: z.boolean(), suspended: z.boolean(), createdAt: instant })
  .meta({ id: 'FoundUser' });
export type FoundUser = z.infer<typeof foundUser>;

export const adminCalls = {
  'GET /api/admin/users': {
    summary: 'Find users by id, or by a part of their name or address. At most 50',
    access: 'admin',
    query: z.object({ q: requiredText(maxLength.email, 'Skriv et navn eller en email.') }),
    reply: success({ users: z.array(foundUser) }),
  },
  'PUT /api/admin/users/:id/suspension': {
    summary: 'Suspend a user, which ends their sessions and hides their productions, or restore them',
    access: 'admin',
    body: suspensionBody,
    reply: confirmation,
  },
  'PUT /api/admin/users/:id/name': {
    summary: "Correct a user's name. The user is mailed the reason",
    access: 'admin',
    body: nameCorrectionBody,
    reply: confirmation,
  },
  'GET /api/admin/user-log': { summary: 'What admins did to users, newest first, 50 a page', ...adminLogCall },
  'GET /api/admin/sign-ups': {
    summary: 'Accounts that were verified in each of the last 12 weeks, newest first',
    access: 'admin',
    reply: success({ weeks: z.array(z.object({ monday, signUps: z.int() })) }),
  },
} as const satisfies Calls;
