import * as z from 'zod';
import { type Calls, success } from '../../common/call.ts';
import { instant, monday } from '../../common/fields.ts';

const hiringWeek = z
  .object({
    monday,
    postings: z.int(),
    applications: z.int(),
    offers: z.int(),
    hires: z.int(),
    secondsToFirstApplicant: z.number().nullable().describe("The median, of the week's postings that have one"),
    answeredShare: z.number().nullable().describe("Of the week's applications"),
  })
  .meta({ id: 'HiringWeek' });
export type HiringWeek = z.infer<typeof hiringWeek>;

export const usageCalls = {
  'GET /api/admin/usage': {
    summary:
      'Counts of hiring in each of the last 12 weeks, newest first, and of the positions that are open, as they were last counted',
    access: 'admin',
    reply: success({
      weeks: z.array(hiringWeek),
      openPositions: z.int(),
      positionsWithoutApplicant: z.int(),
      countedAt: instant,
    }),
  },
} as const satisfies Calls;
