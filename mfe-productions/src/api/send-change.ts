import { errorTextWithReason, isRefusal } from '@filmhold/web-kit/api-error.ts';
import { newKey } from '@filmhold/web-kit/idempotency-key.ts';

const RESEND_AFTER_MS = 500;

export interface SendOptions {
  idempotencyKey: string;
  keepalive: true;
}

/** Makes the call with these options added. It must be safe to make twice. */
export type Send = (options: SendOptions) => Promise<{ message: string }>;

/** Asks the server whether a change has been made. Resolves to the confirmation to show if it has. */
export type Verify = () => Promise<string | false>;

/** For a change that cannot be looked up, and that its idempotency key makes safe to send again. */
export const cannotVerify: Verify = () => Promise.reject(new Error('There is nothing to ask'));

/** Neither the change nor the question about it was answered. */
class UnknownOutcome extends Error {}

const isUnanswered = (error: unknown): boolean => !isRefusal(error) || error.status >= 500;

/**
 * Resolves to the confirmation, and rejects with a refusal only if the change has not been made. A change that gets no
 * answer is sent again before the server is asked, since a question could overtake a first try that is still on its way.
 */
export async function sendChange(send: Send, verify?: Verify): Promise<string> {
  const options: SendOptions = { idempotencyKey: newKey(), keepalive: true };
  let replyWasLost = false;
  try {
    const { message } = await send(options).catch(async (error: unknown) => {
      if (!isUnanswered(error)) throw error;
      replyWasLost = true;
      await new Promise((resolve) => setTimeout(resolve, RESEND_AFTER_MS));
      return send(options);
    });
    return message;
  } catch (error) {
    if (!verify) throw error;
    // A deletion's 404 may mean that another tab, or an earlier try, has made it.
    if (!replyWasLost && !isRefusal(error, 404)) throw error;
    const confirmation = await verify().catch(() => undefined);
    if (confirmation) return confirmation;
    throw replyWasLost && confirmation === undefined ? new UnknownOutcome() : error;
  }
}

/** What to say of whatever `sendChange` throws. */
export function changeFailureText(error: unknown, failed: string): string {
  if (!(error instanceof UnknownOutcome)) return errorTextWithReason(error, failed);
  return 'Vi fik ikke svar og ved ikke, om det lykkedes. Tjek din forbindelse, og prøv igen.';
}
