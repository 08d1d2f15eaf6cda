import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conversationNotFound } from '../conversations/conversation.ts';
import type { Deps } from '../deps.ts';
import type { StoredMessage } from './message.ts';

export async function appendMessage(
  { conversations, messages, now }: Deps,
  { session, emit }: Transaction,
  { conversationId, senderId, content }: Pick<StoredMessage, 'conversationId' | 'senderId' | 'content'>,
): Promise<StoredMessage> {
  const sentAt = now();
  const conversation = await conversations.findOneAndUpdate(
    { _id: conversationId, 'participants.userId': senderId },
    {
      $set: { lastMessage: { senderId, content }, lastActivity: sentAt },
      $inc: { messageCount: 1, 'participants.$[other].unread': 1 },
    },
    { session, returnDocument: 'after', arrayFilters: [{ 'other.userId': { $ne: senderId } }] },
  );
  if (!conversation) throw conversationNotFound();

  const message = { _id: newId(), conversationId, sequence: conversation.messageCount, senderId, content, sentAt };
  await messages.insertOne(message, { session });
  const recipientIds = conversation.participants.map(({ userId }) => userId).filter((userId) => userId !== senderId);
  const sent = { conversationId, messageId: message._id, senderId, recipientIds };
  await emit('message.sent', { id: conversationId, revision: message.sequence }, sent);
  return message;
}
