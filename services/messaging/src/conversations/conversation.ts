import type { Conversation } from '@filmhold/contracts/calls/conversations';
import { roleLabel } from '@filmhold/contracts/roles';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';

export interface Participant {
  userId: string;
  name: string;
  unread: number;
}

export interface StoredConversation {
  _id: string;
  applicationId: string;
  productionId: string;
  productionTitle: string;
  role: string;
  participants: Participant[];
  lastMessage: { senderId: string; content: string };
  lastActivity: Date;
  /** Also the newest message's `sequence`, and the conversation's revision in events. */
  messageCount: number;
}

export function conversationNotFound(): Refusal {
  return notFound('Samtalen blev ikke fundet.');
}

export function unreadBy({ participants }: Pick<StoredConversation, 'participants'>, userId: string): number {
  return participants.find((participant) => participant.userId === userId)?.unread ?? 0;
}

export function conversationFor(userId: string, stored: StoredConversation): Conversation {
  return {
    _id: stored._id,
    participants: stored.participants.map((participant) => ({ userId: participant.userId, name: participant.name })),
    productionId: stored.productionId,
    productionTitle: stored.productionTitle,
    position: stored.role,
    positionLabel: roleLabel(stored.role),
    lastMessage: stored.lastMessage,
    lastActivity: stored.lastActivity.toISOString(),
    unreadCount: unreadBy(stored, userId),
  };
}
