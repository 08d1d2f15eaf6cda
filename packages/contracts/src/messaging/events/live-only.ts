import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id } from '../../common/fields.ts';

export const liveOnlyEvents = {
  'message.sent': {
    summary: 'A message was stored. Its text stays in messaging',
    consumers: [],
    data: z.object({ conversationId: id, messageId: id, senderId: id, recipientIds: z.array(id) }),
  },
  'conversation.read': {
    summary: 'A participant opened a conversation that had unread messages',
    consumers: [],
    data: z.object({ conversationId: id, userId: id }),
  },
  'conversation.changed': {
    summary: "These people's conversations changed without a message: a name, a block, or who takes part",
    consumers: [],
    data: z.object({ userIds: z.array(id) }),
  },
} as const satisfies EventDefinitions;
