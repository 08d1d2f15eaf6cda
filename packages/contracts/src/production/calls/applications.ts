import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { day, id, instant } from '../../common/fields.ts';
import {
  applyBody,
  decisionBody,
  declineLackingBody,
  hiresBody,
  noteBody,
  withdrawalBody,
} from '../inputs/applications.ts';
import { application } from '../replies/application.ts';

const ownApplication = application
  .omit({
    isNew: true,
    note: true,
    wasShortlisted: true,
    unreachable: true,
    earlierTerms: true,
    offeredTerms: true,
    leftGap: true,
  })
  .extend({
    productionId: id,
    productionTitle: z.string(),
    productionStatus: z.enum(['open', 'closed']),
    position: z.string().describe("The role's id"),
    positionLabel: z.string(),
    shootStart: day.nullable(),
    shootEnd: day.nullable(),
    shootDays: z.array(day).nullable(),
    positionDays: z.array(day).nullable().describe('Null is all the shoot days'),
    location: z.string(),
    place: z.string().describe('The town and the region'),
    crewPhone: z.string().optional().describe("The production's, for a hire unless a block holds"),
    canUpdate: z.literal(true).optional().describe('It waits or is a hire, and sending it again would be accepted'),
  })
  .meta({ id: 'OwnApplication' });
export type OwnApplication = z.infer<typeof ownApplication>;

const removedApplication = z.object({
  productionTitle: z.string(),
  position: z.string().describe("The role's id"),
  positionLabel: z.string(),
  removedAt: instant,
});
export type RemovedApplication = z.infer<typeof removedApplication>;

export const applicationCalls = {
  'POST /api/production/apply': {
    summary: "Apply for a position, or replace one's earlier application for it",
    access: 'user',
    body: applyBody,
    reply: success({ applicationId: id }),
  },
  'GET /api/applications': {
    summary: "The caller's own applications, the last one sent or updated first",
    access: 'user',
    reply: success({
      applications: z.array(ownApplication),
      removed: z.array(removedApplication).describe('Those whose production was deleted in the last 30 days'),
    }),
  },
  'DELETE /api/applications/:id': {
    summary: 'Withdraw. An undecided application is removed, a hire stays as `withdrawn`, and a decline stays (409)',
    access: 'user',
    body: withdrawalBody.optional(),
    reply: confirmation,
  },
  'PUT /api/applications/:id/status': {
    summary:
      'The owner decides. 409 for more people on a day than the position’s `count`, or for hiring someone who is suspended',
    access: 'user',
    body: decisionBody,
    reply: confirmation,
  },
  'POST /api/production/:id/hires': {
    summary:
      'Hire several applicants, all or none. Terms are as for one: by default the position’s, less the days they cannot do',
    access: 'user',
    body: hiresBody,
    reply: confirmation,
  },
  'POST /api/production/:id/decline-lacking': {
    summary:
      'Decline these applicants for lacking a requirement. One who lacks none, or has another status than expected, is passed over',
    access: 'user',
    body: declineLackingBody,
    reply: success({ declined: z.int(), passedOver: z.int(), message: z.string() }),
  },
  'PUT /api/applications/:id/note': {
    summary: "The owner's private note",
    access: 'user',
    body: noteBody,
    reply: confirmation,
  },
  'GET /api/applications/:id/calendar.ics': {
    summary: 'A hire’s days: one event for each run, with proposed days tentative and dropped ones cancelled',
    access: 'user',
  },
} as const satisfies Calls;
