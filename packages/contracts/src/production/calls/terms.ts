import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { id, instant } from '../../common/fields.ts';
import { proposalBody } from '../inputs/terms.ts';

export const termsCalls = {
  'PUT /api/applications/:id/terms': {
    summary: 'A manager proposes other terms to a hire, at most 5 times a day. What is left out stays as last proposed',
    access: 'user',
    body: proposalBody,
    // The reply names the hire, and a copy of it would outlive their erasure.
    storesNoResult: true,
    reply: confirmation.extend({ proposalId: id.optional().describe('Absent if the agreed terms were asked for') }),
  },
  'DELETE /api/applications/:id/terms': {
    summary:
      'A manager takes a proposal back, and leaves a move that waits beneath it. 409 if the worker has accepted the one named, or another waits',
    access: 'user',
    query: z.object({ proposalId: z.string().optional() }),
    reply: confirmation,
  },
  'POST /api/applications/:id/terms/answer': {
    summary:
      'The worker answers a proposal. 409 `proposal_changed` if `proposalId` is not the one that waits, and 409 `position_filled` for a yes to a day that another still has',
    access: 'user',
    body: z.object({ accept: z.boolean('Svar ja eller nej.'), proposalId: z.string().nullish() }),
    reply: confirmation,
  },
  'POST /api/calendar-link': {
    summary: 'A secret feed of all the caller’s hires. It replaces the last one, and ends with a new password',
    access: 'user',
    secret: true,
    reply: success({ url: z.string() }),
  },
  'GET /api/calendar-link': {
    summary: 'When the caller’s feed was made. Its address is not stored',
    access: 'user',
    reply: success({ createdAt: instant.nullable() }),
  },
  'GET /api/calendar.ics': {
    summary: 'The feed behind a calendar link',
    access: 'anyone',
    query: z.object({ token: z.string().default('') }),
  },
} as const satisfies Calls;
