import type { Conversation } from '@filmhold/contracts/calls/conversations';
import { forbidden, type Refusal } from '@filmhold/service-kit/refusal';
import type { StoredConversation } from './conversation.ts';
import type { People } from './person.ts';

type Block = Conversation['blocked'];

/** A block between the applicant and any manager stops the whole conversation, so a colleague is no way around it. */
export function blockSeenBy(
  userId: string,
  { applicantId, participants }: Pick<StoredConversation, 'applicantId' | 'participants'>,
  people: People,
): Block {
  const blocks = (blocker: string, blocked: string): boolean =>
    people.get(blocker)?.blockedIds.includes(blocked) ?? false;
  const blockerIds = participants.flatMap(({ userId: managerId }) => [
    ...(blocks(managerId, applicantId) ? [managerId] : []),
    ...(blocks(applicantId, managerId) ? [applicantId] : []),
  ]);
  if (blockerIds.length === 0) return undefined;
  return blockerIds.includes(userId) ? 'by-you' : 'by-other';
}

export function blockedRefusal(block: NonNullable<Block>): Refusal {
  const byYou = 'Du har blokeret personen. Ophæv blokeringen for at skrive.';
  return forbidden(block === 'by-you' ? byYou : 'Du kan ikke skrive til denne person.', 'blocked');
}
