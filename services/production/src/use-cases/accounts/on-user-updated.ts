import { fullName } from '@filmhold/contracts/common/identity';
import type { EventHandler } from '@filmhold/service-kit/service';
import { storeNameRevision } from '../../accounts/index.ts';
import { changeColleagueAddress } from '../../colleagues/index.ts';
import { renameInCrew } from '../../crew/index.ts';
import type { Deps } from '../../deps.ts';
import { renameInHiring } from '../../hiring/index.ts';
import { renameInPeople } from '../../people/index.ts';
import { renameInPostings } from '../../postings/index.ts';

/** Updates the copies of a user's name and address, unless a later event has come first. */
export const onUserUpdated: EventHandler<Deps, 'user.updated'> = async (deps, { data, subject }, transaction) => {
  const { userId, email } = data;
  if (!(await storeNameRevision(deps, transaction, { _id: userId, revision: subject.revision }))) return;
  const person = { userId, name: fullName(data) };
  await renameInPostings(deps, transaction, person);
  await renameInHiring(deps, transaction, data);
  await renameInCrew(deps, transaction, person);
  await renameInPeople(deps, transaction, person);
  await changeColleagueAddress(deps, transaction, userId, email);
};
