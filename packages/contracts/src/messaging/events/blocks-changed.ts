import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id } from '../../common/fields.ts';

export const blocksChangedEvent = {
  'blocks.changed': {
    summary: 'These are now all the people that someone has blocked. The subject is that person',
    consumers: ['production', 'mail'],
    data: z.object({ userId: id, blockedIds: z.array(id) }),
  },
} as const satisfies EventDefinitions;
