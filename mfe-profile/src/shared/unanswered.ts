import { isRefusal } from '@filmhold/web-kit/api-error.ts';

/** After a lost reply or a 5xx, the server may or may not have acted. */
export function isUnanswered(error: unknown): boolean {
  return !isRefusal(error) || error.status >= 500;
}

/** For a call that is safe to repeat. The repeat does what is still undone, and its reply says what is so. */
export function repeatIfUnanswered<Result>(send: () => Promise<Result>): Promise<Result> {
  return send().catch((error: unknown) => (isUnanswered(error) ? send() : Promise.reject(error)));
}

export const NO_ANSWER = 'Vi fik intet svar og ved ikke, om det lykkedes. Prøv igen.';
