import * as z from 'zod';
import { blankable, id, instant, pageNumber, requiredText, text } from '../fields.ts';
import { user } from '../identity.ts';
import { maxLength } from '../limits.ts';
import { signUpBody } from './accounts.ts';
import { type Calls, confirmation, success } from './call.ts';

const reason = requiredText(maxLength.reason, 'Skriv en begrundelse.');

export const suspensionBody = z.object({ suspended: z.boolean('Angiv, om profilen skal suspenderes.'), reason });
export const nameCorrectionBody = signUpBody.pick({ fname: true, lname: true }).extend({ reason });

const foundUser = user
  .extend({ verified: z.boolean(), suspended: z.boolean(), createdAt: instant })
  .meta({ id: 'FoundUser' });
export type FoundUser = z.infer<typeof foundUser>;

const adminAction = z
  .object({
    _id: id,
    adminId: id.nullable().describe("Null for an operator's command"),
    adminName: z.string(),
    action: z.string().describe('Stable and English, such as `user.suspended`'),
    description: z.string().describe('Danish, fit to show'),
    targetId: id,
    targetName: z.string().optional().describe("The posting's title or the person's name. Erased with the person"),
    ownerId: id.optional().describe('Whose posting it was'),
    ownerName: z.string().optional(),
    reason: z.string(),
    at: instant,
  })
  .meta({ id: 'AdminAction' });
export type AdminAction = z.infer<typeof adminAction>;

const log = {
  access: 'admin',
  query: z.object({
    page: pageNumber,
    q: blankable(text(maxLength.search)).describe("An id, or a part of the posting's title or the person's name"),
  }),
  reply: success({ actions: z.array(adminAction), total: z.int() }),
} as const;

export const adminCalls = {
  'GET /api/admin/users': {
    service: 'auth',
    summary: 'Find users by id, or by a part of their name or address. At most 50',
    access: 'admin',
    query: z.object({ q: requiredText(maxLength.email, 'Skriv et navn eller en email.') }),
    reply: success({ users: z.array(foundUser) }),
  },
  'PUT /api/admin/users/:id/suspension': {
    service: 'auth',
    summary: 'Suspend a user, which ends their sessions and hides their productions, or restore them',
    access: 'admin',
    body: suspensionBody,
    reply: confirmation,
  },
  'PUT /api/admin/users/:id/name': {
    service: 'auth',
    summary: "Correct a user's name",
    access: 'admin',
    body: nameCorrectionBody,
    reply: confirmation,
  },
  'GET /api/admin/user-log': { service: 'auth', summary: 'What admins did to users, newest first, 50 a page', ...log },
  'GET /api/admin/production-log': {
    service: 'production',
    summary: 'What admins did to productions, newest first, 50 a page',
    ...log,
  },
} as const satisfies Calls;
