import * as z from 'zod';
import { id, person } from '../fields.ts';
import type { EventDefinitions } from './event.ts';

export const conversationEvents = {
  'conversation.started': {
    publisher: 'messaging',
    summary: 'A producer wrote to an applicant for the first time',
    consumers: ['production'],
    data: z.object({ conversationId: id, applicationId: id, productionId: id, participantIds: z.array(id) }),
  },
  'message.sent': {
    publisher: 'messaging',
    summary: 'A message was stored. Its text stays in messaging',
    consumers: [],
    data: z.object({ conversationId: id, messageId: id, senderId: id, recipientIds: z.array(id) }),
  },
  'conversation.read': {
    publisher: 'messaging',
    summary: 'A participant opened a conversation that had unread messages',
    consumers: [],
    data: z.object({ conversationId: id, userId: id }),
  },
  'conversation.changed': {
    publisher: 'messaging',
    summary: "These people's conversations changed without a message: a name, a block, or who takes part",
    consumers: [],
    data: z.object({ userIds: z.array(id) }),
  },
  'blocks.changed': {
    publisher: 'messaging',
    summary: 'These are now all the people that someone has blocked. The subject is that person',
    consumers: ['production', 'mail'],
    data: z.object({ userId: id, blockedIds: z.array(id) }),
  },
  'conversation.left-unread': {
    publisher: 'messaging',
    summary: 'A message has been unread for ten minutes. Comes once, until the conversation is read',
    consumers: ['mail'],
    data: z.object({ conversationId: id, userId: id, sender: person, productionTitle: z.string() }),
  },
} as const satisfies EventDefinitions;
