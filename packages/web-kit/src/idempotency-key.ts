import { isRefusal } from './api-error.ts';

const DOUBLE_CLICK_MS = 500;
const openSubmissions = new Map<string, { key: string; doubleClickOver: Promise<void>; unanswered?: true }>();

// crypto.randomUUID is missing on a plain http origin.
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Gives equal submissions one key until the outcome is known and a double click is over. */
export async function withIdempotencyKey<Result>(
  submission: string,
  send: (key: string) => Promise<Result>,
): Promise<Result> {
  const open = openSubmissions.get(submission) ?? {
    key: newKey(),
    doubleClickOver: new Promise<void>((resolve) => setTimeout(resolve, DOUBLE_CLICK_MS)),
  };
  openSubmissions.set(submission, open);
  const close = (): void => {
    if (openSubmissions.get(submission) === open) openSubmissions.delete(submission);
  };

  try {
    const result = await send(open.key);
    void open.doubleClickOver.then(close);
    return result;
  } catch (error) {
    // After a 503 or a lost answer the first try may have committed, so the retry needs the same key.
    if (isRefusal(error) && error.status < 500) close();
    else open.unanswered = true;
    throw error;
  }
}

/** For when a write has succeeded. It may have undone an unanswered one, so to make that one again is no repeat. */
export function forgetUnansweredKeys(except: string | undefined): void {
  for (const [submission, { key, unanswered }] of openSubmissions)
    if (unanswered && key !== except) openSubmissions.delete(submission);
}
