import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { day, id } from '../../common/fields.ts';

const match = z.object({
  productionId: id,
  title: z.string(),
  location: z.string(),
  town: z.string().optional(),
  deadline: day.optional(),
  positions: z
    .array(
      z.object({
        label: z.string(),
        pay: z.string(),
        days: z.string().optional(),
        askedFor: z.string().optional().describe("The role's id, if the alerts found this position in particular"),
      }),
    )
    .describe('The open ones, in Danish'),
});

export const alertEvents = {
  'alert.created': {
    summary: 'Someone made or resumed a job alert, and so wants its mails',
    consumers: ['mail'],
    data: z.object({ alertId: id, userId: id }),
  },
  'alert.matched': {
    summary: "One mail's worth of productions matched a person's alerts",
    consumers: ['mail'],
    bulk: true,
    data: z.object({
      userId: id,
      frequency: z.enum(['instant', 'daily']),
      productions: z.array(match),
      more: z.int().describe('Matches beyond those listed'),
      alerts: z
        .array(z.object({ alertId: id, search: z.string().describe('In Danish') }))
        .optional()
        .describe('The alerts that matched'),
    }),
  },
} as const satisfies EventDefinitions;
