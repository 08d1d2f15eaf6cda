import { addDays, dayOf } from '@filmhold/contracts/common/days';
import type { Conversation } from '@filmhold/contracts/messaging/calls/conversations';
import { formatDate, formatShortDate, formatTime } from '@filmhold/ui/dates.ts';

export const UNKNOWN_USER = 'Ukendt bruger';
/** Shown in place of a message whose sender has deleted their account. */
export const ERASED_MESSAGE = 'Beskeden er slettet';
const DAY_MS = 24 * 60 * 60 * 1000;

type Participants = Conversation['participants'];

export function nameOf(participants: Participants, userId: string): string {
  return participants.find((participant) => participant.userId === userId)?.name || UNKNOWN_USER;
}

type ConversationPeople = Pick<Conversation, 'participants' | 'counterpartId'>;

/** The name of the person that the reader writes with. Without a `counterpartId`, the names of all but the reader. */
export function otherName({ participants, counterpartId }: ConversationPeople, readerId: string | undefined): string {
  if (counterpartId) return nameOf(participants, counterpartId);
  const others = participants.filter(({ userId }) => userId !== readerId);
  return others.map(({ name }) => name || UNKNOWN_USER).join(' og ') || UNKNOWN_USER;
}

const list = new Intl.ListFormat('da');

/** The production's other managers, who can also read and write in the conversation. Blank when there are none. */
export function otherManagerNames(
  { participants, counterpartId }: ConversationPeople,
  readerId: string | undefined,
): string {
  if (!counterpartId || !readerId) return '';
  const rest = participants.filter(({ userId, left }) => !left && userId !== readerId && userId !== counterpartId);
  return list.format(rest.map(({ name }) => name));
}

/** The last message, with its sender unless that is who the conversation is named for. */
export function preview(
  conversation: ConversationPeople & Pick<Conversation, 'lastMessage'>,
  readerId: string | undefined,
): string {
  const {
    participants,
    counterpartId,
    lastMessage: { senderId, content },
  } = conversation;
  if (!content) return ERASED_MESSAGE;
  if (senderId === readerId) return `Dig: ${content}`;
  return counterpartId && senderId !== counterpartId ? `${nameOf(participants, senderId)}: ${content}` : content;
}

export function timeOrDay(instant: string, now = Date.now()): string {
  return now - Date.parse(instant) < DAY_MS ? formatTime(instant) : formatShortDate(instant);
}

export function dayName(instant: string, now = new Date()): string {
  const today = dayOf(now);
  return { [today]: 'I dag', [addDays(today, -1)]: 'I går' }[dayOf(new Date(instant))] ?? formatDate(instant);
}
