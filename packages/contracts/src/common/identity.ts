import * as z from 'zod';
import { id } from './fields.ts';

export const user = z.object({
  id,
  email: z.string(),
  fname: z.string(),
  lname: z.string(),
  admin: z.boolean(),
  unproven: z
    .literal(true)
    .optional()
    .describe('Someone has opened the link, but perhaps not the one who has the password'),
});

export const sessionUser = user.extend({
  needsSecondFactor: z.literal(true).optional().describe('An admin whose rights wait for a second factor'),
});

/** Auth signs the identity into the JWT that the gateway sends with a request. */
export const identity = user.extend({
  sessionId: z.string(),
  loggedInAt: z.number().describe('Milliseconds since the epoch'),
});

export type Identity = z.infer<typeof identity>;

/** These fields are enough to tell whether something that was sent to an address belongs to this user. */
export type Addressed = Pick<Identity, 'id' | 'email' | 'unproven'>;

/** What is sent to an address reaches only the account that has proven it. Look things up by this, never by `email`. */
export function provenAddress({ email, unproven }: Pick<Identity, 'email' | 'unproven'>): string | undefined {
  return unproven ? undefined : email;
}

export const JWT = { algorithm: 'ES256', issuer: 'filmhold-auth', audience: 'filmhold' } as const;

export function fullName({ fname, lname }: { fname: string; lname: string }): string {
  return `${fname} ${lname}`.trim();
}
