import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { day, id, instant, pageNumber, person } from '../../common/fields.ts';
import { memberBody, noticeBody } from '../inputs/crew.ts';
import { payReply, termsChange } from '../replies/terms.ts';

const noticeObstacle = z
  .enum(['unreachable', 'mails-off', 'no-address'])
  .describe('For managers: why notices are not mailed to the person. `unreachable` hides a block or a suspension');
export type NoticeObstacle = z.infer<typeof noticeObstacle>;

const crewMember = z
  .object({
    _id: id.describe('A hire’s is their application’s'),
    userId: id.optional().describe('Absent for someone booked by phone'),
    name: z.string(),
    role: z.string(),
    days: z.array(day),
    pay: payReply.optional().describe('For managers and the person, as the change of terms is'),
    contactinfo: z.string().optional().describe('For the rest of the crew only if the person shares it'),
    sharesContact: z.boolean().optional().describe('For managers and the person: the rest of the crew sees it too'),
    ...termsChange,
    done: z.boolean().optional().describe('For managers, of a hire with no days: the work is marked as done'),
    unreachable: z.literal(true).optional().describe('For managers: nothing that they write reaches the person'),
    noticeObstacle: noticeObstacle.optional(),
  })
  .meta({ id: 'CrewMember' });
export type CrewMember = z.infer<typeof crewMember>;

const notice = z
  .object({
    _id: id,
    text: z.string(),
    file: z.string().optional().describe('A URL'),
    fileName: z.string().optional(),
    previewable: z.boolean().optional(),
    days: z.array(day).nullable(),
    daysMoved: z.literal(true).optional().describe('One of its days has been moved or dropped since it was written'),
    author: person,
    createdAt: instant,
    seen: z.boolean().optional().describe('If it is for the caller: they have confirmed it'),
    sentTo: z.array(id).optional().describe('For managers: the users to whom it has been mailed'),
    seenBy: z.array(id).optional().describe('For managers'),
  })
  .meta({ id: 'Notice' });
export type CrewNotice = z.infer<typeof notice>;

export const crewCalls = {
  'GET /api/production/:id/crew': {
    summary: 'For managers and those hired',
    access: 'user',
    reply: success({ crew: z.array(crewMember) }),
  },
  'GET /api/production/:id/crew.xlsx': {
    summary: 'For a manager: the crew with days and pay, as a spreadsheet whose cells are text',
    access: 'user',
  },
  'POST /api/production/:id/crew': {
    summary: 'A manager adds someone booked by phone. It takes a place, and sends no mail',
    access: 'user',
    body: memberBody,
    reply: success({ memberId: id }),
  },
  'PUT /api/production/:id/crew/:memberId': {
    summary: 'A manager corrects someone booked by phone',
    access: 'user',
    body: memberBody.omit({ role: true }),
    reply: confirmation,
  },
  'DELETE /api/production/:id/crew/:memberId': {
    summary: 'A manager removes someone booked by phone, which frees their place',
    access: 'user',
    // The reply names the person who is removed.
    storesNoResult: true,
    reply: confirmation,
  },
  'PUT /api/applications/:id/sharing': {
    summary: 'A hire shares their contact info with the rest of the crew, or stops',
    access: 'user',
    body: z.object({ sharesContact: z.boolean('Angiv, om holdet må se din kontaktinformation.') }),
    reply: confirmation,
  },
  'POST /api/production/:id/notices': {
    summary: 'A manager writes to the crew, at most 20 times a day for a production',
    access: 'user',
    body: noticeBody,
    reply: confirmation.extend({
      noticeId: id,
      notReachedIds: z.array(id).describe('The crew members whom it is for, but to whom it is not mailed'),
    }),
  },
  'GET /api/production/:id/notices': {
    summary: 'The notices that are for the caller, newest first, 50 a page',
    access: 'user',
    query: z.object({ page: pageNumber }),
    reply: success({ notices: z.array(notice), hasMore: z.boolean() }),
  },
  'POST /api/notices/:id/seen': {
    summary: 'The reader confirms a notice',
    access: 'user',
    reply: confirmation,
  },
} as const satisfies Calls;
