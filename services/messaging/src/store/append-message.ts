import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Refusal } from '@filmhold/service-kit/refusal';
import { after, MINUTE } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { blockedRefusal, blockSeenBy } from '../model/block.ts';
import {
  conversationNotFound,
  isUnreachable,
  noRecipient,
  onOtherSide,
  otherSideOf,
  type Participant,
  participantIdsOf,
  type StoredConversation,
  unreachableRefusal,
} from '../model/conversation.ts';
import type { StoredMessage } from '../model/message.ts';
import { loadPeople } from './people.ts';

const REMIND_AFTER_MS = 10 * MINUTE;

export async function reasonToRefuseMessage(
  deps: Deps,
  { session }: Transaction,
  conversation: StoredConversation,
  senderId: string,
): Promise<Refusal | undefined> {
  const participantIds = participantIdsOf(conversation);
  if (!participantIds.includes(senderId)) return conversationNotFound();
  if (otherSideOf(conversation, senderId).length === 0) return noRecipient();
  const people = await loadPeople(deps, participantIds, session);
  const block = blockSeenBy(senderId, conversation, people);
  if (block) return blockedRefusal(block);
  return isUnreachable(conversation, senderId, people) ? unreachableRefusal() : undefined;
}

interface Draft extends Pick<StoredMessage, 'senderId' | 'content' | 'greetedName'> {
  /** The event that brought the message also mails it to the other side, so it causes no reminder. */
  isMailed?: true;
}

function withOneMoreUnread(reader: Participant, sentAt: Date, isMailed = false): Participant {
  const remindAt = reader.remindAt ?? (isMailed || reader.reminded ? undefined : after(sentAt, REMIND_AFTER_MS));
  return { ...reader, unread: reader.unread + 1, remindAt };
}

/** `conversation` is read in the same transaction, or is a draft, which this stores. */
export async function appendMessage(
  { conversations, messages, now }: Deps,
  { session, emit }: Transaction,
  conversation: StoredConversation,
  { senderId, content, greetedName, isMailed }: Draft,
): Promise<StoredMessage> {
  const { _id: conversationId, applicationId, productionId } = conversation;
  const [sentAt, sequence] = [now(), conversation.messageCount + 1];
  const changed = {
    ...conversation,
    participants: conversation.participants.map((reader) =>
      onOtherSide(conversation, senderId, reader.userId) ? withOneMoreUnread(reader, sentAt, isMailed) : reader,
    ),
    writerIds: [...new Set([senderId, ...conversation.writerIds])],
    lastMessage: { senderId, content },
    lastActivity: sentAt,
    messageCount: sequence,
  };
  await conversations.replaceOne({ _id: conversationId }, changed, { session, upsert: true });
  const message = { _id: newId(), conversationId, sequence, senderId, content, greetedName, sentAt };
  await messages.insertOne(message, { session });

  const participantIds = participantIdsOf(conversation);
  if (sequence === 1) {
    const started = { conversationId, applicationId, productionId, participantIds };
    await emit('conversation.started', { id: conversationId, revision: 0 }, started);
  }
  const recipientIds = participantIds.filter((userId) => userId !== senderId);
  const sent = { conversationId, messageId: message._id, senderId, recipientIds };
  await emit('message.sent', { id: conversationId, revision: sequence }, sent);
  return message;
}
