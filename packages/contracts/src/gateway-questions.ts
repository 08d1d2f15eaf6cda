// The three shapes of question that the gateway asks. They stand apart, since its build holds no service's contract.
import * as z from 'zod';
import { id } from './fields.ts';
import { sessionUser } from './identity.ts';

const askedBy = ['gateway'] as const;

export const session = {
  summary: 'Whose session is this?',
  askedBy,
  ask: z.object({ token: z.string() }),
  answer: z.object({ session: z.object({ jwt: z.string(), user: sessionUser }).nullable() }),
};

export const badgeCount = { askedBy, ask: z.object({ userId: id }), answer: z.object({ count: z.int() }) };

const publicVersion = z.object({ epoch: z.string(), version: z.int() });

/** A service with a cached call answers this as `<service>/public-changes`. */
export const publicChanges = {
  summary: 'Which tags of cached replies have changed since then? Null if any may have',
  askedBy,
  ask: z.object({ since: publicVersion.optional() }),
  answer: z.object({ now: publicVersion, tags: z.array(z.string()).nullable() }),
};
