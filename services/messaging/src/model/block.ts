import type { Conversation } from '@filmhold/contracts/messaging/calls/conversations';
import { forbidden, type Refusal } from '@filmhold/service-kit/refusal';
import type { StoredConversation } from './conversation.ts';
import type { People } from './person.ts';

type Block = Conversation['blocked'];

function hasBlocked(people: People, blockerId: string, blockedId: string): boolean {
  return people.get(blockerId)?.blockedIds.includes(blockedId) ?? false;
}

export function isBlockBetween(people: People, oneId: string, otherId: string): boolean {
  return hasBlocked(people, oneId, otherId) || hasBlocked(people, otherId, oneId);
}

/** A block between the applicant and any manager stops the whole conversation, so a colleague is no way around it. */
export function blockSeenBy(
  userId: string,
  { applicantId, participants }: Pick<StoredConversation, 'applicantId' | 'participants'>,
  people: People,
): Block {
  const blockerIds = participants.flatMap(({ userId: managerId }) => [
    ...(hasBlocked(people, managerId, applicantId) ? [managerId] : []),
    ...(hasBlocked(people, applicantId, managerId) ? [applicantId] : []),
  ]);
  if (blockerIds.length === 0) return undefined;
  return blockerIds.includes(userId) ? 'by-you' : 'by-other';
}

export function blockedRefusal(block: NonNullable<Block>): Refusal {
  const byYou = 'Du har blokeret personen. Ophæv blokeringen for at skrive.';
  return forbidden(block === 'by-you' ? byYou : 'Du kan ikke skrive til denne person.', 'blocked');
}
