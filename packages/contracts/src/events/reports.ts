import * as z from 'zod';
import { reportAction } from '../calls/reports.ts';
import { id } from '../fields.ts';
import type { EventDefinitions } from './event.ts';

const aboutReport = z.object({
  reportId: id,
  productionId: id,
  productionTitle: z.string(),
  ownerId: id,
  reporterEmail: z.string(),
});

export const reportEvents = {
  'report.submitted': {
    publisher: 'production',
    summary: 'Someone reported a production. What they wrote stays in production',
    consumers: ['mail'],
    data: aboutReport,
  },
  'report.decided': {
    publisher: 'production',
    summary: 'An admin decided a report, or its production was deleted first',
    consumers: ['mail'],
    data: aboutReport.extend({
      action: reportAction,
      reason: z.string(),
      deletedByOwner: z.literal(true).optional().describe('No admin judged it. The action is then `remove`'),
    }),
  },
} as const satisfies EventDefinitions;
