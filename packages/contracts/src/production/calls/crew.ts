import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { day, id, pageNumber } from '../../common/fields.ts';
import { absenceBody, confirmationBody, noticeBody } from '../inputs/crew.ts';
import { notice } from '../replies/notice.ts';
import { absence, payReply, termsChange } from '../replies/terms.ts';

const noticeObstacle = z
  .enum(['unreachable', 'mails-off', 'no-address'])
  .describe('For managers: why notices are not mailed to the person. `unreachable` hides a block or a suspension');
export type NoticeObstacle = z.infer<typeof noticeObstacle>;

const crewMember = z
  .object({
    _id: id.describe('A hire’s is their application’s'),
    userId: id.optional().describe('Absent for a guest'),
    name: z.string(),
    role: z.string(),
    days: z.array(day),
    pay: payReply.optional().describe('For managers and the person, as the change of terms is'),
    contactinfo: z.string().optional().describe('For the rest of the crew only if the person shares it'),
    email: z.string().optional().describe('For managers, of a guest'),
    detailsRemoved: z.literal(true).optional().describe('For managers: the guest has had their details removed'),
    sharesContact: z.boolean().optional().describe('For managers and the person: the rest of the crew sees it too'),
    ...termsChange,
    ...absence,
    done: z.boolean().optional().describe('For managers, of a hire with no days: the work is marked as done'),
    unreachable: z.literal(true).optional().describe('For managers: nothing that they write reaches the person'),
    noticeObstacle: noticeObstacle.optional(),
  })
  .meta({ id: 'CrewMember' });
export type CrewMember = z.infer<typeof crewMember>;

export const crewCalls = {
  'GET /api/production/:id/crew': {
    summary: 'For managers and those hired',
    access: 'user',
    reply: success({
      crew: z.array(crewMember),
      cost: z
        .object({
          total: z.number().describe('In kroner: each day rate times its agreed days, and each amount in all'),
          withoutTotal: z.int().describe('How many paid people it leaves out'),
        })
        .optional()
        .describe('For managers'),
    }),
  },
  'GET /api/production/:id/crew.xlsx': {
    summary:
      'For a manager: the crew with days and pay, as a spreadsheet. Rate, days and total are numbers, and the rest is text',
    access: 'user',
  },
  'PUT /api/applications/:id/absence': {
    summary:
      'The worker or a manager replaces the days of absence. A manager may give a guest’s `memberId` as the id. 409 for taking back a day that a stand-in has',
    access: 'user',
    body: absenceBody,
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
    summary: 'The reader confirms a notice. A guest needs only their token, and a manager can do it for someone',
    access: 'anyone',
    body: confirmationBody,
    reply: confirmation,
  },
} as const satisfies Calls;
