import { isRefusal } from '@filmhold/web-kit/api-error.ts';

/** Treats a deletion's 404 as the success that `message` tells of, since a colleague or another tab got there first. */
export async function orAlreadyGone(
  deletion: Promise<{ message: string }>,
  message = '',
): Promise<{ message: string }> {
  try {
    return await deletion;
  } catch (error) {
    if (!isRefusal(error, 404)) throw error;
    return { message };
  }
}
