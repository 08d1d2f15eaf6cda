import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { person } from '../../common/fields.ts';

export const blockCalls = {
  'GET /api/blocks': {
    summary: 'The people whom the caller has blocked',
    access: 'user',
    reply: success({ blocked: z.array(person) }),
  },
  'POST /api/blocks': {
    summary: 'Block the sender of an offer that the caller may read, or someone whose profile they may see',
    access: 'user',
    body: z.object({ userId: z.string().nullish(), offerId: z.string().nullish(), token: z.string().nullish() }),
    reply: confirmation,
  },
  'DELETE /api/blocks/:userId': {
    summary: 'Lift a block',
    access: 'user',
    reply: confirmation,
  },
} as const satisfies Calls;
