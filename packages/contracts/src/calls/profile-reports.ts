import * as z from 'zod';
import { id, instant, pageNumber, person, requiredText } from '../fields.ts';
import { maxLength } from '../limits.ts';
import { type Calls, confirmation, flag, success } from './call.ts';
import { removalBody } from './productions.ts';
import { reportAction, reportBody, reportDecisionBody } from './reports.ts';

export const profileReportBody = reportBody
  .pick({ name: true, email: true })
  .extend({ reason: requiredText(maxLength.message, 'Skriv, hvad der er galt med profilen.') });

export const profileDecisionBody = reportDecisionBody.extend({
  action: z.enum(reportAction.options, 'Vælg, om profilen skal fjernes eller blive.'),
});

const profileReport = z
  .object({
    _id: id,
    person,
    hasProfile: z.boolean(),
    reason: z.string(),
    name: z.string(),
    email: z.string(),
    createdAt: instant,
    decision: z.object({ at: instant, action: reportAction, reason: z.string() }).optional(),
  })
  .meta({ id: 'ProfileReport' });
export type ProfileReport = z.infer<typeof profileReport>;

export const profileReportCalls = {
  'POST /api/people/:id/reports': {
    service: 'production',
    summary: 'Report a profile that the caller can see',
    access: 'anyone',
    body: profileReportBody,
    creates: true,
    reply: confirmation.extend({ reportId: id }),
  },
  'GET /api/admin/profile-reports': {
    service: 'production',
    summary: 'Open reports of profiles, or with `decided` the others. Newest first, 50 a page',
    access: 'admin',
    query: z.object({ page: pageNumber, decided: flag }),
    reply: success({ reports: z.array(profileReport), total: z.int() }),
  },
  'POST /api/admin/profile-reports/:id/decision': {
    service: 'production',
    summary: 'Remove the profile, which settles all its reports, or dismiss this one. 409 once it is decided',
    access: 'admin',
    body: profileDecisionBody,
    creates: true,
    reply: confirmation,
  },
  'POST /api/people/:id/remove': {
    service: 'production',
    summary: 'An admin removes a profile, reported or not. The account stays, and gets the reason',
    access: 'admin',
    body: removalBody,
    creates: true,
    reply: confirmation,
  },
} as const satisfies Calls;
