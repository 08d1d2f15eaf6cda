import type { Application } from '@filmhold/contracts/calls/applications';
import type { Production } from '@filmhold/contracts/calls/production-reply';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import type { Verify } from './send-change.ts';
import { applicationsOf } from './use-own-productions.ts';

/** Undefined if it is deleted, or is not the user's to manage. Without a login this call fails, and proves nothing. */
async function fetchManaged(productionId: string): Promise<Production | undefined> {
  try {
    return (await call('GET /api/profileproductions', { query: { productionId, peek: 'true' } })).productions[0];
  } catch (error) {
    if (isRefusal(error, 404)) return undefined;
    throw error;
  }
}

export function verifyProduction(id: string, isDone: (now: Production) => boolean, confirmation: string): Verify {
  return async () => {
    const production = await fetchManaged(id);
    return production !== undefined && isDone(production) && confirmation;
  };
}

export function verifyApplication(
  production: Production,
  { _id }: Application,
  isDone: (now: Application) => boolean,
): Verify {
  const isThisOneDone = (application: Application): boolean => application._id === _id && isDone(application);
  return verifyProduction(production.id, (now) => applicationsOf(now).some(isThisOneDone), 'Ansøgningen er opdateret.');
}

/** For deleting a production, and for leaving one. */
export function verifyGone(id: string, confirmation: string): Verify {
  return async () => (await fetchManaged(id)) === undefined && confirmation;
}
