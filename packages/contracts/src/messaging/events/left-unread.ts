import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id, person } from '../../common/fields.ts';

export const leftUnreadEvent = {
  'conversation.left-unread': {
    summary: 'A message has been unread for ten minutes. Comes once, until the conversation is read',
    consumers: ['mail'],
    data: z.object({ conversationId: id, userId: id, sender: person, productionTitle: z.string() }),
  },
} as const satisfies EventDefinitions;
