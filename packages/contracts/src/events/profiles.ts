import * as z from 'zod';
import { reportAction } from '../calls/reports.ts';
import { id } from '../fields.ts';
import type { EventDefinitions } from './event.ts';

const aboutReport = z.object({ reportId: id, userId: id.describe('Whose profile it is'), reporterEmail: z.string() });

export const profileEvents = {
  'profile.reported': {
    publisher: 'production',
    summary: 'Someone reported a profile. What they wrote stays in production',
    consumers: ['mail'],
    data: aboutReport,
  },
  'profile.report-decided': {
    publisher: 'production',
    summary: 'An admin decided a report of a profile',
    consumers: ['mail'],
    data: aboutReport.extend({ action: reportAction, reason: z.string() }),
  },
  'profile.removed': {
    publisher: 'production',
    summary: 'An admin removed a profile',
    consumers: ['mail'],
    data: z.object({ userId: id, reason: z.string() }),
  },
} as const satisfies EventDefinitions;
