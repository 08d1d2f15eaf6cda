import { defineService } from '@filmhold/service-kit/service';
import { countUnreadMessages } from './conversations/count-unread-messages.ts';
import { listConversations } from './conversations/list-conversations.ts';
import { openConversation } from './conversations/open-conversation.ts';
import { startConversation } from './conversations/start-conversation.ts';
import { createDeps } from './deps.ts';
import { sendMessage } from './messages/send-message.ts';
import { migrations } from './migrations.ts';

export const messagingService = defineService({
  name: 'messaging',
  settings: {},
  asks: ['production'],
  migrations,
  createDeps,
  routes: {
    'GET /api/conversations': listConversations,
    'GET /api/conversations/:id': openConversation,
    'POST /api/conversations/create': startConversation,
    'POST /api/conversations/:id/messages': sendMessage,
  },
  answers: { 'messaging/unread-messages': countUnreadMessages },
  events: {},
});
