import { defineService } from '@filmhold/service-kit/service';
import { SECOND } from '@filmhold/service-kit/time';
import { blockPerson, liftBlock, listBlocks, setBlock } from './blocking/blocks.ts';
import { contract } from './contract.ts';
import { countUnreadMessages, listConversations } from './conversations/list-conversations.ts';
import { onApplicationDecided, onOfferDiscussed } from './conversations/on-booking-events.ts';
import { openConversation } from './conversations/open-conversation.ts';
import { startConversation } from './conversations/start-conversation.ts';
import { createDeps } from './deps.ts';
import { live } from './live-updates.ts';
import { onManagersChanged } from './managers/on-managers-changed.ts';
import { sendMessage } from './messages/send-message.ts';
import { migrations } from './migrations.ts';
import { onSuspensionChanged, onSuspensionRestated, onUserUpdated } from './people/account-changes.ts';
import { onUserDeleted } from './people/on-user-deleted.ts';
import { personalData } from './people/personal-data.ts';
import { remindOfUnread } from './reminders/remind-of-unread.ts';

export const messagingService = defineService({
  contract,
  settings: {},
  migrations,
  createDeps,
  routes: {
    'GET /api/conversations': listConversations,
    'GET /api/conversations/:id': openConversation,
    'POST /api/conversations/create': startConversation,
    'POST /api/conversations/:id/messages': sendMessage,
    'PUT /api/conversations/:id/block': setBlock,
    'GET /api/blocks': listBlocks,
    'POST /api/blocks': blockPerson,
    'DELETE /api/blocks/:userId': liftBlock,
  },
  internalRoutes: { 'messaging/unread-messages': countUnreadMessages, 'messaging/personal-data': personalData },
  events: {
    'application.decided': onApplicationDecided,
    'offer.discussed': onOfferDiscussed,
    'production.managers-changed': onManagersChanged,
    'user.updated': onUserUpdated,
    'user.suspension-changed': onSuspensionChanged,
    'user.suspension-restated': onSuspensionRestated,
    'user.deleted': onUserDeleted,
  },
  live,
  timers: {
    'remind-of-unread': { everyMs: 15 * SECOND, run: remindOfUnread },
  },
  // `people` holds copies of names, such as an admin's after the first login, so a restore may overwrite it.
  backup: { replaceable: () => ({ people: {} }) },
});
