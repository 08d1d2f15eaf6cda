import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id } from '../../common/fields.ts';

export const userDeletedEvent = {
  'user.deleted': {
    summary: 'An account was erased. Every service erases what it holds, and keeps the bare id as a tombstone',
    consumers: ['production', 'messaging', 'upload', 'mail'],
    data: z.object({
      userId: id,
      email: z.string().optional().describe('Finds what is held by address alone. Leaves the outbox once it is sent'),
    }),
  },
} as const satisfies EventDefinitions;
