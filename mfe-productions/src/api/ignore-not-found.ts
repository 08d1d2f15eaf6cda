import { isRefusal } from '@filmhold/web-kit/api-error.ts';

/** Treats a delete's 404 as success: another tab, or an attempt whose reply was lost, has already deleted it. */
export async function ignoreNotFound(removal: Promise<unknown>): Promise<void> {
  try {
    await removal;
  } catch (error) {
    if (!isRefusal(error, 404)) throw error;
  }
}
