import { conflict, forbidden, notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { People } from './person.ts';

export interface Participant {
  userId: string;
  /** Counts only messages from the other side: one manager's message is never unread for another. */
  unread: number;
  /** Set by the first unread message that no mail has told of, and removed when it is due or by reading. */
  remindAt?: Date;
  /** A reminder has been mailed, so no other is until they have read the conversation. */
  reminded?: true;
  /** For a manager who joined later: how many messages there were then. */
  joinedAfter?: number;
}

/** It has two sides: the applicant, and the production's managers. */
export interface StoredConversation {
  _id: string;
  applicationId: string;
  applicantId: string;
  productionId: string;
  productionTitle: string;
  ownerId: string;
  role: string;
  /** Those who have access now. */
  participants: Participant[];
  /** Everyone who has written in it, the latest first. */
  writerIds: string[];
  lastMessage: { senderId: string; content: string };
  lastActivity: Date;
  /** Also the newest message's `sequence`, and the conversation's revision in events. */
  messageCount: number;
}

export function conversationNotFound(): Refusal {
  return notFound('Samtalen blev ikke fundet.');
}

export function noRecipient(): Refusal {
  return conflict('no_recipient', 'Personen har slettet sin profil.');
}

/** It does not say why: a suspension is between the person and the admins. */
export function unreachableRefusal(): Refusal {
  return forbidden('Personen kan ikke kontaktes lige nu.', 'unreachable');
}

export function unreadBy({ participants }: Pick<StoredConversation, 'participants'>, userId: string): number {
  return participants.find((participant) => participant.userId === userId)?.unread ?? 0;
}

export function participantIdsOf({ participants }: StoredConversation): string[] {
  return participants.map(({ userId }) => userId);
}

export function everyoneIn(conversation: StoredConversation): string[] {
  return [...new Set([...participantIdsOf(conversation), conversation.applicantId, ...conversation.writerIds])];
}

export function onOtherSide({ applicantId }: StoredConversation, userId: string, otherId: string): boolean {
  return (userId === applicantId) !== (otherId === applicantId);
}

export function otherSideOf(conversation: StoredConversation, userId: string): string[] {
  return participantIdsOf(conversation).filter((otherId) => onOtherSide(conversation, userId, otherId));
}

/** Everyone on the other side is suspended or gone. */
export function isUnreachable(conversation: StoredConversation, userId: string, people: People): boolean {
  return otherSideOf(conversation, userId).every((otherId) => people.get(otherId)?.suspended);
}

/**
 * Whom a user is shown as talking to. For a manager it is the applicant. For the applicant it is the current manager
 * who wrote last.
 */
export function counterpartOf(conversation: StoredConversation, userId: string): string {
  const { applicantId, writerIds, ownerId } = conversation;
  if (userId !== applicantId) return applicantId;
  const managerIds = otherSideOf(conversation, userId);
  const otherWriterIds = writerIds.filter((id) => id !== applicantId);
  return otherWriterIds.find((id) => managerIds.includes(id)) ?? managerIds[0] ?? otherWriterIds[0] ?? ownerId;
}
