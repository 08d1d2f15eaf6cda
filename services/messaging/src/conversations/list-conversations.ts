import * as pageSize from '@filmhold/contracts/messaging/page-size';
import type { Route } from '@filmhold/service-kit/route';
import type { InternalRoute } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { everyoneIn, unreadBy } from '../model/conversation.ts';
import { conversationReply } from '../model/replies.ts';
import { loadPeople } from '../store/people.ts';

export const listConversations: Route<Deps, 'GET /api/conversations'> = async (deps, { user, query }) => {
  const { page, conversationId } = query;
  const size = pageSize.conversations;
  const found = await deps.conversations
    .find(
      { 'participants.userId': user.id, ...(conversationId && { _id: conversationId }) },
      // One more than a page shows whether there is a later page.
      page ? { skip: (page - 1) * size, limit: size + 1 } : {},
    )
    .sort({ lastActivity: -1 })
    .toArray();
  const own = page ? found.slice(0, size) : found;
  const people = await loadPeople(deps, own.flatMap(everyoneIn));
  return {
    conversations: own.map((conversation) => conversationReply(user.id, conversation, people)),
    hasMore: page ? found.length > size : undefined,
  };
};

export const countUnreadMessages: InternalRoute<Deps, 'messaging/unread-messages'> = async (
  { conversations },
  { userId },
) => {
  const withUnread = await conversations
    .find({ participants: { $elemMatch: { userId, unread: { $gt: 0 } } } }, { projection: { participants: 1 } })
    .toArray();
  return { count: withUnread.reduce((sum, conversation) => sum + unreadBy(conversation, userId), 0) };
};
