import * as z from 'zod';
import { sessionUser } from '../../common/identity.ts';
import type { InternalCalls } from '../../common/internal-call.ts';

export const session = {
  summary: 'Whose session is this?',
  askedBy: ['gateway'],
  request: z.object({ token: z.string() }),
  reply: z.object({ session: z.object({ jwt: z.string(), user: sessionUser }).nullable() }),
} as const;

export const authForGateway = {
  'auth/session': session,
} as const satisfies InternalCalls;
