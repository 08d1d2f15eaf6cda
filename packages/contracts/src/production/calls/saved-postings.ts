import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { productionSummary } from '../replies/production.ts';

const savedPosting = productionSummary
  .pick({ id: true, title: true, status: true, deadline: true, shootStart: true, shootEnd: true, shootDays: true })
  .extend({ place: z.string(), openPositions: z.array(z.string()).describe('Their labels') })
  .meta({ id: 'SavedPosting' });
export type SavedPosting = z.infer<typeof savedPosting>;

export const savedPostingCalls = {
  'GET /api/saved-postings': {
    summary: 'The postings that the caller has saved and may still see: open ones first, by their deadline',
    access: 'user',
    reply: success({ postings: z.array(savedPosting) }),
  },
  'PUT /api/saved-postings/:id': {
    summary: 'Save a posting for later. Its managers are not told. 409 when the list is full',
    access: 'user',
    reply: confirmation,
  },
  'DELETE /api/saved-postings/:id': {
    summary: 'Take a posting off the list, if it is there',
    access: 'user',
    reply: confirmation,
  },
} as const satisfies Calls;
