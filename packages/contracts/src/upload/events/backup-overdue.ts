import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { instant } from '../../common/fields.ts';

export const backupOverdueEvent = {
  'backup.overdue': {
    summary: 'Backups are scheduled, and the last complete one is too old. It comes once a day',
    consumers: ['mail'],
    data: z.object({ lastStoredAt: instant.optional().describe('Absent when there has never been one') }),
  },
} as const satisfies EventDefinitions;
