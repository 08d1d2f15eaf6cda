import { fullName } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { EventHandler } from '@filmhold/service-kit/service';
import { storeBlocks, storeNameRevision, storeSuspension } from '../../accounts/index.ts';
import { changeColleagueAddress } from '../../colleagues/index.ts';
import { checkNoticesOf, renameInCrew } from '../../crew/index.ts';
import type { Deps } from '../../deps.ts';
import { notifyManagersOfApplicants, readOffers, renameInHiring } from '../../hiring/index.ts';
import { markCreditsStale, refreshProfile, renameInPeople } from '../../people/index.ts';
import { changeProduction, managedBy, ownedBy, readProductions, renameInPostings } from '../../postings/index.ts';

/** Hides or shows again what the user has posted, their profile, their applications and the credits they confirm. */
export async function applySuspension(
  deps: Deps,
  transaction: Transaction,
  userId: string,
  suspended: boolean,
): Promise<void> {
  for (const production of await readProductions(deps)
    .find(ownedBy(userId), { session: transaction.session })
    .toArray()) {
    await changeProduction(deps, transaction, production, { ownerSuspended: suspended || undefined });
  }
  await refreshProfile(deps, transaction, userId);
  await markCreditsStale(deps, transaction, userId);
  await notifyManagersOfApplicants(deps, transaction, [userId]);
  if (!suspended) await checkNoticesOf(deps, transaction, [userId]);
}

export const onSuspensionChanged: EventHandler<Deps, 'user.suspension-changed'> = async (deps, event, transaction) => {
  const { userId, suspended } = event.data;
  const isNewest = await storeSuspension(deps, transaction, {
    _id: userId,
    suspended,
    revision: event.subject.revision,
  });
  if (isNewest) await applySuspension(deps, transaction, userId, suspended);
};

export const onBlocksChanged: EventHandler<Deps, 'blocks.changed'> = async (deps, event, transaction) => {
  const { session } = transaction;
  const { userId, blockedIds } = event.data;
  const changedIds = await storeBlocks(deps, transaction, {
    _id: userId,
    blockedIds,
    revision: event.subject.revision,
  });
  if (changedIds.length === 0) return;
  await notifyManagersOfApplicants(deps, transaction, changedIds, managedBy(userId));
  await notifyManagersOfApplicants(deps, transaction, [userId], { 'managers.userId': { $in: changedIds } });
  await checkNoticesOf(deps, transaction, [userId, ...changedIds]);

  // The block may have been made on an offer's page. That page fetched again before the block arrived here, so it is
  // told once more.
  const offer = await readOffers(deps).findOne({ 'sender.userId': { $in: changedIds } }, { session });
  if (!offer) return;
  const { productionId } = offer;
  await transaction.emit(
    'booking.changed',
    { id: productionId, revision: 0 },
    { productionId, managerIds: [], userIds: [userId] },
  );
};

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
