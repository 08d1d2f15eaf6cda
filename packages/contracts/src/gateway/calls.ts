import * as z from 'zod';
import { type Calls, success } from '../common/call.ts';
import { sessionUser } from '../common/identity.ts';

const currentUser = success({
  status: z.literal(true),
  ...sessionUser.shape,
  productionNotifications: z.int(),
  unreadMessages: z.int(),
  waitingAnswers: z.int().optional().describe('The offers, proposals and notices in `GET /api/waiting`'),
  waitingTasks: z.int().optional().describe('Its invitations, and its gaps that `productionNotifications` leaves out'),
  unknownCounts: z
    .array(z.string())
    .optional()
    .describe('The badge fields that are 0 only because their service gave no answer'),
});
export type CurrentUser = z.infer<typeof currentUser>;

export const gatewayCalls = {
  'GET /api/currentuser': {
    summary: 'Who is logged in, with their badge counts',
    access: 'anyone',
    reply: z.discriminatedUnion('status', [success({ status: z.literal(false) }), currentUser]),
  },
  'GET /api/events': {
    summary:
      'Server-Sent Events that say what changed for the caller: `{ changed, conversationId?, productionId?, applicationId? }`',
    access: 'user',
  },
} as const satisfies Calls;
