// Every write goes through `sendWrite`. The server stores a write's result under its Idempotency-Key and answers a repeat
// with that result, so the browser only has to give the same key to the same write, and a new key to a new one.
import { isRefusal, isUnanswered } from './api-error.ts';
import { randomId } from './random-id.ts';

const RESEND_AFTER_MS = 500;
/** The services keep a result for 24 hours. The last hour is a margin for slow requests and wrong clocks. */
const KEY_LIFETIME_MS = 23 * 60 * 60 * 1000;

/** A write that the server may have carried out. */
export interface Attempt {
  key: string;
  /** What was sent. The server answers a known key whatever the body is, so other content needs another key. */
  content: string;
  sentAt: number;
}

/** Keeps the latest attempt at one write. Its owner decides when the write is over, and forgets the attempt then. */
export interface AttemptStore {
  read: () => Attempt | undefined;
  write: (attempt: Attempt | undefined) => void;
  /** If given, it is compared in place of the request's body to tell a repeat from a new write. */
  content?: string;
}

/** Whether the server would still recognise a repeat of the attempt. */
export const isRemembered = ({ sentAt }: Attempt): boolean => Date.now() - sentAt < KEY_LIFETIME_MS;

function nextAttempt(content: string, earlier: Attempt | undefined): Attempt {
  if (earlier?.content !== content) return { key: randomId(), content, sentAt: Date.now() };
  return isRemembered(earlier) ? earlier : { ...earlier, sentAt: Date.now() };
}

/** After a timeout, or a minute of overload, the user has waited long enough. */
function isWorthResending(error: unknown): boolean {
  if (isRefusal(error)) return error.status >= 500 && error.code !== 'overloaded';
  return !(error instanceof Error && error.name === 'TimeoutError');
}

async function sendAtMostTwice<Reply>(send: () => Promise<Reply>): Promise<Reply> {
  try {
    return await send();
  } catch (error) {
    if (!isWorthResending(error)) throw error;
  }
  await new Promise((resolve) => setTimeout(resolve, RESEND_AFTER_MS));
  return send().catch((cause: unknown) => {
    // The server checks the login and the rate limit before it looks for the key, so these say nothing of the first try.
    throw isRefusal(cause, 401) || isRefusal(cause, 429) ? new Error('The first try got no answer', { cause }) : cause;
  });
}

const underWay = new Map<string, Promise<unknown>>();

/**
 * Sends a write under the key of its earlier attempt, if it has one, and sends it once more if no answer comes. If it
 * rejects, `isUnanswered` tells whether the write may have been carried out all the same.
 */
export function sendWrite<Reply>(
  attempts: AttemptStore,
  content: string,
  send: (key: string) => Promise<Reply>,
): Promise<Reply> {
  const earlier = attempts.read();
  const attempt = nextAttempt(attempts.content ?? content, earlier);
  const { key } = attempt;
  // The second click of a double click can come before React has drawn the button as busy.
  if (underWay.has(key)) return underWay.get(key) as Promise<Reply>;

  attempts.write(attempt);
  const reply = sendAtMostTwice(() => send(key))
    .catch((error: unknown) => {
      // A refusal settles this attempt, but not an earlier one that got no answer.
      if (!isUnanswered(error) && attempts.read()?.key === key) attempts.write(earlier);
      throw error;
    })
    .finally(() => underWay.delete(key));
  underWay.set(key, reply);
  return reply;
}

export const isUnderWay = ({ key }: Attempt): boolean => underWay.has(key);
