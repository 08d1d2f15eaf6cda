// A write that has no draft keeps its attempt here, for as long as the document lives.
import { type Attempt, type AttemptStore, isUnderWay } from './send-write.ts';

const DOUBLE_CLICK_MS = 500;

interface Write {
  /** The call, such as `POST /api/alerts`. */
  name: string;
  url: string;
  json: string;
}

const recent = new Map<string, { name: string; attempt: Attempt & { endsAt?: number } }>();

const isPost = (name: string): boolean => name.startsWith('POST');

/** Each POST adds something of its own, whereas a PUT or a DELETE replaces the last one that went to its address. */
const placeOf = ({ name, url, json }: Write): string => (isPost(name) ? `${url} ${json}` : url);

/** An attempt lasts until it is answered, and after a success until a double click would be over. */
export function attemptsInMemory(write: Write): AttemptStore {
  const place = placeOf(write);
  return {
    content: `${write.name} ${write.json}`,
    read() {
      const attempt = recent.get(place)?.attempt;
      return Date.now() < (attempt?.endsAt ?? Infinity) ? attempt : undefined;
    },
    write(attempt) {
      if (!attempt) recent.delete(place);
      else recent.set(place, { name: write.name, attempt });
    },
  };
}

/**
 * A write that succeeds may have undone earlier ones, as a deletion undoes a creation, so to send one of those again is
 * a new write. Only POSTs to one call, such as offers to two people, are known not to undo each other.
 */
export function noteSuccess(write: Write): void {
  for (const [place, entry] of recent) {
    if (isUnderWay(entry.attempt)) continue;
    if (place === placeOf(write)) entry.attempt.endsAt ??= Date.now() + DOUBLE_CLICK_MS;
    else if (entry.name !== write.name || !isPost(write.name)) recent.delete(place);
  }
}
