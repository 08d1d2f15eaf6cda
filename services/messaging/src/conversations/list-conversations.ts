import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { everyoneIn } from '../model/conversation.ts';
import { conversationReply } from '../model/replies.ts';
import { loadPeople } from '../store/people.ts';

export const listConversations: Route<Deps, 'GET /api/conversations'> = async (deps, { user }) => {
  const own = await deps.conversations.find({ 'participants.userId': user.id }).sort({ lastActivity: -1 }).toArray();
  const people = await loadPeople(deps, own.flatMap(everyoneIn));
  return { conversations: own.map((conversation) => conversationReply(user.id, conversation, people)) };
};
