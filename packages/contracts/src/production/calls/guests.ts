import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { day, id } from '../../common/fields.ts';
import { absenceBody, guestToken, memberBody, membersBody } from '../inputs/crew.ts';
import { notice } from '../replies/notice.ts';
import { absence, payReply } from '../replies/terms.ts';

const guest = z.object({
  name: z.string(),
  productionTitle: z.string(),
  company: z.string().nullable(),
  place: z.string(),
  crewPhone: z.string().optional(),
  role: z.string(),
  days: z.array(day),
  pay: payReply,
  ...absence,
  contactinfo: z.string(),
  email: z.string().optional(),
  getsMails: z.boolean().describe('False without an address, and when the guest has stopped the mails'),
  addedBy: z.string().optional().describe('A name'),
});
export type Guest = z.infer<typeof guest>;

export const guestCalls = {
  'POST /api/production/:id/crew': {
    summary: 'A manager adds a guest, who takes a place. A user may add 200 guests with an `email` a day',
    access: 'user',
    body: memberBody,
    reply: confirmation.extend({ memberId: id }),
  },
  'POST /api/production/:id/crew/batch': {
    summary:
      'A manager adds several guests, all or none. A role or a place that the production lacks is added as filled',
    access: 'user',
    body: membersBody,
    reply: confirmation.extend({ memberIds: z.array(id) }),
  },
  'PUT /api/production/:id/crew/:memberId': {
    summary: 'A manager corrects a guest. An `email` that is left out stays, and replacing one ends the old link',
    access: 'user',
    body: memberBody.omit({ role: true }),
    reply: confirmation,
  },
  'DELETE /api/production/:id/crew/:memberId': {
    summary: 'A manager removes a guest, which frees their place and ends their link',
    access: 'user',
    // The reply names the person who is removed.
    storesNoResult: true,
    reply: confirmation,
  },
  'GET /api/production/:id/crew/:memberId/link': {
    summary: 'For a manager: the guest’s private page',
    access: 'user',
    reply: success({ url: z.string() }),
  },
  'GET /api/guest': {
    summary: 'What a guest’s link shows, with their newest 50 notices. It changes nothing',
    access: 'anyone',
    query: z.object({ token: guestToken.default('') }),
    // The files' URLs repeat the token. Its compressed size gives nothing away, since no one can ask without the token.
    reply: success({ guest, notices: z.array(notice) }),
  },
  'PUT /api/guest/absence': {
    summary: 'A guest replaces their days of absence',
    access: 'anyone',
    body: absenceBody.extend({ token: guestToken }),
    reply: confirmation,
  },
  'POST /api/guest/erasure': {
    summary: 'A guest has their name and contact details removed, which ends their link. The place stays taken',
    access: 'anyone',
    body: z.object({ token: guestToken }),
    reply: confirmation,
  },
} as const satisfies Calls;
