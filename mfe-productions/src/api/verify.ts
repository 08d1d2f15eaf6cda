import * as pageSize from '@filmhold/contracts/production/page-size';
import type { Application } from '@filmhold/contracts/production/replies/application';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { applicationsOf, waitingApplications } from '../model/staffing.ts';
import { fetchManaged } from './own-productions-cache.ts';
import type { Verify } from './send-change.ts';

// Without a login `fetchManaged` fails, and so proves nothing.

/** `now` holds the first of `applicationIds`. */
export function verifyProduction(
  id: string,
  isDone: (now: Production) => boolean,
  confirmation: string,
  applicationIds: string[] = [],
): Verify {
  return async () => {
    const production = await fetchManaged(id, applicationIds.slice(0, pageSize.applications));
    return production !== undefined && isDone(production) && confirmation;
  };
}

export function haveAnswers({ positions }: Production, applicationIds: string[]): boolean {
  return positions.flatMap(waitingApplications).every(({ _id }) => !applicationIds.includes(_id));
}

export function verifyApplication(
  production: Production,
  { _id }: Application,
  isDone: (now: Application) => boolean,
): Verify {
  const holdsIt = (now: Production): boolean => applicationsOf(now).some((each) => each._id === _id && isDone(each));
  return verifyProduction(production.id, holdsIt, 'Ansøgningen er opdateret.', [_id]);
}

/** For deleting a production, and for leaving one. */
export function verifyGone(id: string, confirmation: string): Verify {
  return async () => (await fetchManaged(id, [])) === undefined && confirmation;
}
