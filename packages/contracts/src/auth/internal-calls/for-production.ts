import * as z from 'zod';
import { id } from '../../common/fields.ts';
import type { InternalCalls } from '../../common/internal-call.ts';

export const authForProduction = {
  'auth/account-by-address': {
    summary: 'Whose verified address is this? A block holds also for someone who answers an offer without logging in',
    askedBy: ['production'],
    request: z.object({ email: z.string() }),
    reply: z.object({ userId: id.nullable() }),
  },
} as const satisfies InternalCalls;
