import * as z from 'zod';
import { type Calls, confirmation, flag, success } from '../../common/call.ts';
import { id, instant, pageNumber, person } from '../../common/fields.ts';
import { removalBody } from '../inputs/admin-reason.ts';
import { profileDecisionBody, profileReportBody, reportAction } from '../inputs/reports.ts';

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
    summary: 'Report a profile that the caller can see',
    access: 'anyone',
    body: profileReportBody,
    reply: confirmation.extend({ reportId: id }),
  },
  'GET /api/admin/profile-reports': {
    summary: 'Open reports of profiles, or with `decided` the others. Newest first, 50 a page',
    access: 'admin',
    query: z.object({ page: pageNumber, decided: flag }),
    reply: success({ reports: z.array(profileReport), total: z.int() }),
  },
  'POST /api/admin/profile-reports/:id/decision': {
    summary: 'Remove the profile, which settles all its reports, or dismiss this one. 409 once it is decided',
    access: 'admin',
    body: profileDecisionBody,
    reply: confirmation,
  },
  'POST /api/people/:id/remove': {
    summary: 'An admin removes a profile, reported or not. The account stays, and gets the reason',
    access: 'admin',
    body: removalBody,
    reply: confirmation,
  },
} as const satisfies Calls;
