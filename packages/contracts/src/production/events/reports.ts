import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id } from '../../common/fields.ts';

const aboutReport = z.object({
  reportId: id,
  productionId: id,
  productionTitle: z.string(),
  ownerId: id,
  reporterEmail: z.string(),
});

export const reportEvents = {
  'report.submitted': {
    summary: 'Someone reported a production. What they wrote stays in production',
    consumers: ['mail'],
    data: aboutReport,
  },
  'report.decided': {
    summary: 'An admin decided a report, or its production was deleted first',
    consumers: ['mail'],
    data: aboutReport.extend({
      action: z.enum(['remove', 'dismiss']),
      reason: z.string(),
      deletedByOwner: z.literal(true).optional().describe('No admin judged it. The action is then `remove`'),
    }),
  },
} as const satisfies EventDefinitions;
