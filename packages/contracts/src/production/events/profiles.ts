import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id } from '../../common/fields.ts';

const aboutReport = z.object({ reportId: id, userId: id.describe('Whose profile it is'), reporterEmail: z.string() });

export const profileEvents = {
  'profile.reported': {
    summary: 'Someone reported a profile. What they wrote stays in production',
    consumers: ['mail'],
    data: aboutReport,
  },
  'profile.report-decided': {
    summary: 'An admin decided a report of a profile',
    consumers: ['mail'],
    data: aboutReport.extend({ action: z.enum(['remove', 'dismiss']), reason: z.string() }),
  },
  'profile.removed': {
    summary: 'An admin removed a profile',
    consumers: ['mail'],
    data: z.object({ userId: id, reason: z.string() }),
  },
} as const satisfies EventDefinitions;
