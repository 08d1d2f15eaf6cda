import type { Conversation } from '@filmhold/contracts/calls/conversations';
import { formatShortDate, formatTime } from '@filmhold/ui/dates.ts';

const UNKNOWN = 'Ukendt bruger';
const DAY_MS = 24 * 60 * 60 * 1000;

type Participants = Conversation['participants'];

export function nameOf(participants: Participants, userId: string): string {
  return participants.find((participant) => participant.userId === userId)?.name || UNKNOWN;
}

/** Until the reader is known, both are named. */
export function otherName(participants: Participants, readerId: string | undefined): string {
  const others = participants.filter(({ userId }) => userId !== readerId);
  return others.map(({ name }) => name || UNKNOWN).join(' og ') || UNKNOWN;
}

export function timeOrDay(instant: string, now = Date.now()): string {
  return now - Date.parse(instant) < DAY_MS ? formatTime(instant) : formatShortDate(instant);
}
