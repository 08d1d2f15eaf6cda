import * as z from 'zod';
import { day, id } from '../fields.ts';
import type { EventDefinitions } from './event.ts';

const match = z.object({
  productionId: id,
  title: z.string(),
  location: z.string(),
  deadline: day.optional(),
  positions: z.array(z.object({ label: z.string(), pay: z.string() })).describe('The open ones, in Danish'),
});

export const alertEvents = {
  'alert.created': {
    publisher: 'production',
    summary: 'Someone asked for job alerts, which undoes an earlier unsubscribe from them',
    consumers: ['mail'],
    data: z.object({ alertId: id, userId: id }),
  },
  'alert.matched': {
    publisher: 'production',
    summary: "One mail's worth of productions matched a person's alerts",
    consumers: ['mail'],
    data: z.object({
      userId: id,
      frequency: z.enum(['instant', 'daily']),
      productions: z.array(match),
      more: z.int().describe('Matches beyond those listed'),
    }),
  },
} as const satisfies EventDefinitions;
