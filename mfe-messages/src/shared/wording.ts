import type { Conversation } from '@filmhold/contracts/calls/conversations';
import { formatShortDate, formatTime } from '@filmhold/ui/dates.ts';

export const UNKNOWN = 'Ukendt bruger';
/** Stands for a message without text: its sender has been erased. */
export const ERASED = 'Beskeden er slettet';
const DAY_MS = 24 * 60 * 60 * 1000;

type Participants = Conversation['participants'];

export function nameOf(participants: Participants, userId: string): string {
  return participants.find((participant) => participant.userId === userId)?.name || UNKNOWN;
}

type Sides = Pick<Conversation, 'participants' | 'counterpartId'>;

/** Without a counterpart, all but the reader are named. */
export function otherName({ participants, counterpartId }: Sides, readerId: string | undefined): string {
  if (counterpartId) return nameOf(participants, counterpartId);
  const others = participants.filter(({ userId }) => userId !== readerId);
  return others.map(({ name }) => name || UNKNOWN).join(' og ') || UNKNOWN;
}

const list = new Intl.ListFormat('da');

/** The production's other managers, who read along and can write. Blank when there are none. */
export function alsoPresent({ participants, counterpartId }: Sides, readerId: string | undefined): string {
  if (!counterpartId || !readerId) return '';
  const rest = participants.filter(({ userId, left }) => !left && userId !== readerId && userId !== counterpartId);
  return list.format(rest.map(({ name }) => name));
}

/** The last message, with its sender unless that is who the conversation is named for. */
export function preview(conversation: Sides & Pick<Conversation, 'lastMessage'>, readerId: string | undefined): string {
  const {
    participants,
    counterpartId,
    lastMessage: { senderId, content },
  } = conversation;
  if (!content) return ERASED;
  if (senderId === readerId) return `Dig: ${content}`;
  return counterpartId && senderId !== counterpartId ? `${nameOf(participants, senderId)}: ${content}` : content;
}

export function timeOrDay(instant: string, now = Date.now()): string {
  return now - Date.parse(instant) < DAY_MS ? formatTime(instant) : formatShortDate(instant);
}
