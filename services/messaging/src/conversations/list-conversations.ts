import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { conversationFor } from './conversation.ts';

export const listConversations: Route<Deps, 'GET /api/conversations'> = async ({ conversations }, { user }) => {
  const own = await conversations.find({ 'participants.userId': user.id }).sort({ lastActivity: -1 }).toArray();
  return { conversations: own.map((conversation) => conversationFor(user.id, conversation)) };
};
