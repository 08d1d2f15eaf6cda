import * as z from 'zod';
import { type Calls, confirmation, flag, success } from '../../common/call.ts';
import { id, instant, pageNumber, person } from '../../common/fields.ts';
import { reportBody, reportDecisionBody } from '../inputs/reports.ts';

const report = z
  .object({
    _id: id,
    productionId: id,
    productionTitle: z.string(),
    ownerId: id,
    reason: z.string(),
    name: z.string(),
    email: z.string(),
    createdAt: instant,
    offer: z.object({ sender: person, message: z.string() }).optional().describe('The offer that was reported'),
    productionState: z.enum(['open', 'closed', 'hidden', 'deleted']),
    decision: z
      .object({
        at: instant,
        outcome: z
          .enum(['removed', 'dismissed', 'deleted-by-owner'])
          .optional()
          .describe('Absent, with the reason, where only the time was stored'),
        reason: z.string().optional(),
      })
      .optional(),
  })
  .meta({ id: 'Report' });
export type Report = z.infer<typeof report>;

export const reportCalls = {
  'POST /api/reports': {
    summary: 'Report a production to the admins',
    access: 'anyone',
    body: reportBody,
    reply: success({ reportId: id, message: z.string() }),
  },
  'GET /api/admin/reports': {
    summary: 'Open reports, or with `decided` the others. Newest first, 50 a page',
    access: 'admin',
    query: z.object({ page: pageNumber, decided: flag }),
    reply: success({ reports: z.array(report), total: z.int() }),
  },
  'POST /api/admin/reports/:id/decision': {
    summary: 'Remove the production, which settles all its reports, or dismiss this one. 409 once it is decided',
    access: 'admin',
    body: reportDecisionBody,
    reply: confirmation,
  },
} as const satisfies Calls;
