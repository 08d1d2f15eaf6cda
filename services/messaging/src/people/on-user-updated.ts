import { fullName } from '@filmhold/contracts/common/identity';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { upsertPerson } from '../store/people.ts';

/** The name is stored even for a user with no conversation, since a late hire event may carry the old name. */
export const onUserUpdated: EventHandler<Deps, 'user.updated'> = async (deps, { data, subject }, { session }) => {
  const { userId } = data;
  const [name, revision] = [fullName(data), subject.revision];
  if (!(await upsertPerson(deps, session, { userId, name }))) return;
  await deps.people.updateOne({ _id: userId, revision: { $lt: revision } }, { $set: { name, revision } }, { session });
};
