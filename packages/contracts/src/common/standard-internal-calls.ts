import * as z from 'zod';
import { id } from './fields.ts';
import { user } from './identity.ts';

export const badgeCount = {
  askedBy: ['gateway'],
  request: z.object({ userId: id, email: z.string().optional().describe('Only if the user has proven it') }),
  reply: z.object({ count: z.int() }),
} as const;

const publicVersion = z.object({ epoch: z.string(), version: z.int() });

/** A service with a cached call answers this as `<service>/public-changes`. */
export const publicChanges = {
  summary: 'Which tags of cached replies have changed since then? Null if any may have',
  askedBy: ['gateway'],
  request: z.object({ since: publicVersion.optional() }),
  reply: z.object({ now: publicVersion, tags: z.array(z.string()).nullable() }),
} as const;

export const personalData = {
  summary: 'What do you hold about this user?',
  askedBy: ['auth'],
  request: z.object({ userId: id, email: z.string(), unproven: user.shape.unproven }),
  reply: z.object({
    data: z.record(z.string(), z.unknown()),
    files: z.array(z.object({ fileId: id, name: z.string() })).optional(),
  }),
} as const;
