import { isRefusal } from '@filmhold/web-kit/api-error.ts';

/** A removal also succeeds if the thing is already gone: removed in another tab, or by a try whose answer was lost. */
export async function unlessGone(removal: Promise<unknown>): Promise<void> {
  try {
    await removal;
  } catch (error) {
    if (!isRefusal(error, 404)) throw error;
  }
}
