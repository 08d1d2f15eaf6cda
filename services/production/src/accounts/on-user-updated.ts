import { fullName } from '@filmhold/contracts/common/identity';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { managedBy, ownedBy } from '../model/access.ts';
import { markCrewStale } from '../store/mark-profiles-stale.ts';
import { refreshProfile } from '../store/save-profile.ts';

/**
 * Updates the copies of a user's name and address. The event's revision is stored, so that an older event that arrives late is
 * ignored.
 */
export const onUserUpdated: EventHandler<Deps, 'user.updated'> = async (
  deps,
  { data, subject: { revision } },
  transaction,
) => {
  const { session } = transaction;
  const { userId, email, fname, lname } = data;
  const applied = await deps.nameRevisions.findOneAndUpdate(
    { _id: userId },
    { $max: { revision } },
    { session, upsert: true },
  );
  if (applied && applied.revision >= revision) return;
  await deps.applications.updateMany({ userId }, { $set: { fname, lname } }, { session });
  const name = fullName(data);
  await deps.hires.updateMany({ userId }, { $set: { name } }, { session });
  await deps.offers.updateMany({ userId }, { $set: { name } }, { session });
  await deps.offers.updateMany({ 'sender.userId': userId }, { $set: { 'sender.name': name } }, { session });
  await deps.notices.updateMany({ 'author.userId': userId }, { $set: { 'author.name': name } }, { session });
  await refreshProfile(deps, transaction, userId, { name });
  // Their name stands on the credits that they confirm.
  await markCrewStale(deps, transaction, ...(await deps.productions.distinct('_id', ownedBy(userId), { session })));
  await deps.colleagueAddresses.updateOne({ _id: userId }, { $set: { email } }, { session });
  // Bypasses `saveProduction`: nothing public or derived holds the name, and a producer may have hundreds of productions.
  await deps.productions.updateMany(managedBy(userId), { $set: { 'managers.$.name': name } }, { session });
};
