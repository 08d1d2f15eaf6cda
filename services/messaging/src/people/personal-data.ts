import type { InternalRoute } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { everyoneIn } from '../model/conversation.ts';
import { messageReply } from '../model/message.ts';
import { personIn } from '../model/person.ts';
import { conversationReply, threadReply } from '../model/replies.ts';
import { loadPeople } from '../store/people.ts';

/** Their conversations as they can read them, and what they wrote in those that they have lost access to. */
export const personalData: InternalRoute<Deps, 'messaging/personal-data'> = async (deps, { userId }) => {
  const person = await deps.people.findOne({ _id: userId });
  const blockedIds = person?.blockedIds ?? [];
  const own = await deps.conversations.find({ 'participants.userId': userId }).toArray();
  const people = await loadPeople(deps, [...own.flatMap(everyoneIn), ...blockedIds]);
  const ownIds = new Set(own.map(({ _id }) => _id));
  const messages = await deps.messages
    .find({ $or: [{ conversationId: { $in: [...ownIds] } }, { senderId: userId }] })
    .toArray();
  messages.sort((first, second) => first.sequence - second.sequence);
  const threads = Map.groupBy(messages, ({ conversationId }) => (ownIds.has(conversationId) ? conversationId : null));
  return {
    data: {
      name: person?.name,
      suspended: (await deps.suspensions.findOne({ _id: userId }))?.suspended,
      conversations: own.map((conversation) => ({
        ...conversationReply(userId, conversation, people),
        messages: threadReply(userId, conversation, threads.get(conversation._id) ?? [], people),
      })),
      messagesInFormerConversations: threads.get(null)?.map(messageReply) ?? [],
      blocked: blockedIds.map((blockedId) => personIn(people, blockedId)),
    },
  };
};
