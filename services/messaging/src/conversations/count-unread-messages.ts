import type { InternalRoute } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { unreadBy } from '../model/conversation.ts';

export const countUnreadMessages: InternalRoute<Deps, 'messaging/unread-messages'> = async (
  { conversations },
  { userId },
) => {
  const withUnread = await conversations
    .find({ participants: { $elemMatch: { userId, unread: { $gt: 0 } } } }, { projection: { participants: 1 } })
    .toArray();
  return { count: withUnread.reduce((sum, conversation) => sum + unreadBy(conversation, userId), 0) };
};
