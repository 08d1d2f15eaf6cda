import { fullName } from '@filmhold/contracts/identity';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { meet } from './person.ts';

/** Also kept for someone with no conversation yet, since a hire with the old name may be on its way. */
export const onUserUpdated: EventHandler<Deps, 'user.updated'> = async (deps, { data, subject }, { session }) => {
  const { userId } = data;
  const [name, revision] = [fullName(data), subject.revision];
  if (!(await meet(deps, session, { userId, name }))) return;
  await deps.people.updateOne({ _id: userId, revision: { $lt: revision } }, { $set: { name, revision } }, { session });
};
