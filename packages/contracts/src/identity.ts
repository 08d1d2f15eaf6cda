import * as z from 'zod';
import { id } from './fields.ts';

export const user = z.object({ id, email: z.string(), fname: z.string(), lname: z.string(), admin: z.boolean() });

export const sessionUser = user.extend({
  needsSecondFactor: z.literal(true).optional().describe('An admin whose rights wait for a second factor'),
});

/** What auth signs into the JWT that the gateway sends with a request. */
export const identity = user.extend({
  sessionId: z.string(),
  loggedInAt: z.number().describe('Milliseconds since the epoch'),
});

export type Identity = z.infer<typeof identity>;

export const JWT = { algorithm: 'ES256', issuer: 'filmhold-auth', audience: 'filmhold' } as const;

export function fullName({ fname, lname }: { fname: string; lname: string }): string {
  return `${fname} ${lname}`.trim();
}
