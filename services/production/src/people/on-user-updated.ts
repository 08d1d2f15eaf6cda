import { fullName } from '@filmhold/contracts/identity';
import type { EventHandler } from '@filmhold/service-kit/service';
import { managedBy } from '../colleagues/managers.ts';
import type { Deps } from '../deps.ts';

/** An admin has corrected a name, perhaps. Only the revision is kept, to tell a late event from a new one. */
export const onUserUpdated: EventHandler<Deps, 'user.updated'> = async (
  deps,
  { data, subject: { revision } },
  { session },
) => {
  const { userId, fname, lname } = data;
  const seen = await deps.nameRevisions.findOneAndUpdate(
    { _id: userId },
    { $max: { revision } },
    { session, upsert: true },
  );
  if (seen && seen.revision >= revision) return;
  await deps.applications.updateMany({ userId }, { $set: { fname, lname } }, { session });
  await deps.productions.updateMany(managedBy(userId), { $set: { 'managers.$.name': fullName(data) } }, { session });
};
