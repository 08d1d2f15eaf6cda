import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id } from '../../common/fields.ts';
import { account } from './account.ts';

export const userChangedEvents = {
  'user.updated': {
    summary: 'An account changed in another way: its name, its address or its rights',
    consumers: ['mail', 'production', 'messaging'],
    data: account,
  },
  'user.suspension-changed': {
    summary: 'An admin suspended an account, or restored it',
    consumers: ['mail', 'production', 'messaging'],
    data: z.object({ userId: id, suspended: z.boolean(), reason: z.string() }),
  },
} as const satisfies EventDefinitions;
