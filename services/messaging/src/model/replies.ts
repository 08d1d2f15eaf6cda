import type { Conversation, Message } from '@filmhold/contracts/messaging/calls/conversations';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { blockSeenBy, isBlockBetween } from './block.ts';
import {
  counterpartOf,
  everyoneIn,
  isUnreachable,
  participantIdsOf,
  type StoredConversation,
  unreadBy,
} from './conversation.ts';
import { messageReply, type StoredMessage } from './message.ts';
import { type People, personIn } from './person.ts';

const WITHHELD = 'Beskeden er skjult af en blokering.';

/** Joining a production is no way around a block: what the applicant wrote before that is kept from the new manager. */
function isWithheld(
  { senderId, sequence }: Pick<StoredMessage, 'senderId' | 'sequence'>,
  readerId: string,
  { applicantId, participants }: StoredConversation,
  people: People,
): boolean {
  const joinedAfter = participants.find(({ userId }) => userId === readerId)?.joinedAfter ?? 0;
  return senderId === applicantId && sequence <= joinedAfter && isBlockBetween(people, readerId, senderId);
}

export function threadReply(
  userId: string,
  stored: StoredConversation,
  messages: StoredMessage[],
  people: People,
): Message[] {
  return messages.map((message) =>
    messageReply(isWithheld(message, userId, stored, people) ? { ...message, content: WITHHELD } : message),
  );
}

export function conversationReply(userId: string, stored: StoredConversation, people: People): Conversation {
  const last = { senderId: stored.lastMessage.senderId, sequence: stored.messageCount };
  const participantIds = participantIdsOf(stored);
  return {
    _id: stored._id,
    participants: everyoneIn(stored).map((id) => ({
      ...personIn(people, id),
      left: !participantIds.includes(id) || undefined,
    })),
    counterpartId: counterpartOf(stored, userId),
    blocked: blockSeenBy(userId, stored, people),
    unreachable: isUnreachable(stored, userId, people) || undefined,
    productionId: stored.productionId,
    productionTitle: stored.productionTitle,
    position: stored.role,
    positionLabel: roleLabel(stored.role),
    lastMessage: isWithheld(last, userId, stored, people)
      ? { ...stored.lastMessage, content: WITHHELD }
      : stored.lastMessage,
    lastActivity: stored.lastActivity.toISOString(),
    unreadCount: unreadBy(stored, userId),
  };
}
