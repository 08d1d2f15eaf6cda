import * as pageSize from '@filmhold/contracts/messaging/page-size';
import { notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { conversationNotFound, everyoneIn, type StoredConversation, unreadBy } from '../model/conversation.ts';
import { conversationReply, threadReply } from '../model/replies.ts';
import { loadPeople } from '../store/people.ts';

/** Resolves to the conversation as it was marked, so that the reply holds every message that now counts as read. */
function markAsRead({ conversations, transact }: Deps, _id: string, userId: string): Promise<StoredConversation> {
  return transact(async ({ session, emit }) => {
    const read = await conversations.findOneAndUpdate(
      { _id, 'participants.userId': userId },
      {
        $set: { 'participants.$.unread': 0 },
        $unset: { 'participants.$.remindAt': true, 'participants.$.reminded': true },
      },
      { session, returnDocument: 'after' },
    );
    if (!read) throw conversationNotFound();
    await emit('conversation.read', { id: _id, revision: read.messageCount }, { conversationId: _id, userId });
    return read;
  });
}

async function sequenceOf({ messages }: Deps, conversationId: string, messageId: string): Promise<number> {
  const message = await messages.findOne({ _id: messageId, conversationId });
  if (!message) throw notFound('Beskeden blev ikke fundet.');
  return message.sequence;
}

export const openConversation: Route<Deps, 'GET /api/conversations/:id'> = async (deps, { user, params, query }) => {
  const found = await deps.conversations.findOne({ _id: params.id, 'participants.userId': user.id });
  if (!found) throw conversationNotFound();
  const marksAsRead = !query.peek && !query.before && unreadBy(found, user.id) > 0;
  const conversation = marksAsRead ? await markAsRead(deps, found._id, user.id) : found;

  const last = query.before ? (await sequenceOf(deps, found._id, query.before)) - 1 : conversation.messageCount;
  const known = query.after ? await sequenceOf(deps, found._id, query.after) : 0;
  const skipped = Math.max(known, last - pageSize.messages);
  const page = await deps.messages
    .find({ conversationId: found._id, sequence: { $gt: skipped, $lte: last } })
    .sort({ sequence: 1 })
    .toArray();
  const people = await loadPeople(deps, everyoneIn(conversation));
  return {
    conversation: {
      ...conversationReply(user.id, conversation, people),
      messages: threadReply(user.id, conversation, page, people),
      hasOlder: skipped > known,
    },
  };
};
