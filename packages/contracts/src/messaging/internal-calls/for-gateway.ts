import type { InternalCalls } from '../../common/internal-call.ts';
import { badgeCount } from '../../common/standard-internal-calls.ts';

export const messagingForGateway = {
  'messaging/unread-messages': {
    ...badgeCount,
    summary: 'How many messages has this user not read?',
    badge: 'unreadMessages',
  },
} as const satisfies InternalCalls;
