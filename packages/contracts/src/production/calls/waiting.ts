import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { day, id } from '../../common/fields.ts';
import { gapReason } from '../replies/gap.ts';

const subject = z.object({
  productionId: id,
  productionTitle: z.string(),
  day: day.nullable().describe('The next work day that it concerns'),
  path: z.string().describe('The page on which to act'),
});

const waitingItem = subject
  .extend({
    kind: z.enum(['offer', 'proposal', 'notice', 'invitation', 'gap', 'applicants']),
    roles: z.array(z.string()).describe('The positions that it is about, if any'),
    count: z.int().optional().describe('With `applicants`: how many the caller has not seen'),
    excerpt: z.string().optional().describe('With `notice`: how its text begins'),
  })
  .meta({ id: 'WaitingItem' });
export type WaitingItem = z.infer<typeof waitingItem>;

const nextJob = subject.extend({ day, role: z.string(), place: z.string() });
export type NextJob = z.infer<typeof nextJob>;

export const waitingCalls = {
  'GET /api/waiting': {
    summary: 'What needs the caller, at most 50 items, the nearest day first and undated ones last. It changes nothing',
    access: 'user',
    reply: success({
      items: z.array(waitingItem),
      nextJob: nextJob.optional().describe('The hire that has the caller’s next work day'),
    }),
  },
  'DELETE /api/applications/:id/gap': {
    summary: 'A manager dismisses the gap that this person has left. With `reason`, a gap of another kind stays',
    access: 'user',
    query: z.object({ reason: z.enum(gapReason.options, 'Årsagen er ukendt.').optional() }),
    reply: confirmation,
  },
} as const satisfies Calls;
