import type { Transaction } from '@filmhold/service-kit/database/transact';
import { ERASED_NAME } from '@filmhold/service-kit/erasure/tombstones';
import { eraseFromOutbox } from '@filmhold/service-kit/events/outbox';
import type { EventHandler } from '@filmhold/service-kit/service';
import { type ErasedUser, eraseFromAccounts } from '../../accounts/index.ts';
import { eraseFromAlerts } from '../../alerts/index.ts';
import { eraseFromColleagues, setColleagues } from '../../colleagues/index.ts';
import { eraseFromCrew } from '../../crew/index.ts';
import type { Deps } from '../../deps.ts';
import { eraseFromHiring, eraseFromKeptCredits, removeApplicationsLater } from '../../hiring/index.ts';
import { eraseFromModeration, eraseReportsOnOwner } from '../../moderation/index.ts';
import { removeProfile } from '../../people/index.ts';
import { changeProduction, colleaguesExcept, managedBy, ownedBy, readProductions } from '../../postings/index.ts';
import { eraseFromSavedPostings } from '../../saved-postings/index.ts';
import { collection } from '../../shared/collection.ts';
import { removeProduction } from '../productions/delete-production.ts';

/** These users have been erased, and are still being removed from their productions. */
const unfinishedErasuresOf = collection<{ _id: string }>('unfinished_erasures');

export const FINISH_ERASURES = 'finish-erasures';

/** A production's lock is shared with strangers' productions, so a transaction takes only a few. */
const BATCH_SIZE = 3;

/** Erases the user from one production. Resolves to false when none is left. */
async function eraseFromNext(deps: Deps, transaction: Transaction, userId: string): Promise<boolean> {
  const options = { session: transaction.session };
  const owned = await readProductions(deps).findOne(ownedBy(userId), options);
  if (owned) {
    await removeProduction(deps, transaction, owned, removeApplicationsLater);
    await eraseFromKeptCredits(deps, transaction, userId);
    return true;
  }
  const erased = { userId, name: ERASED_NAME };
  const managed = await readProductions(deps).findOne(
    { ...managedBy(userId), $nor: [{ producerContactInfo: { $exists: true }, managers: { $elemMatch: erased } }] },
    options,
  );
  if (managed) {
    if (managed.producerContactInfo) await changeProduction(deps, transaction, managed, { managers: [erased] });
    else await setColleagues(deps, transaction, managed, colleaguesExcept(managed, userId));
    return true;
  }
  // The upload service deletes the image file itself.
  const withImage = await readProductions(deps).findOne({ 'image.ownerId': userId }, options);
  if (withImage) await changeProduction(deps, transaction, withImage, { image: null });
  return withImage !== null;
}

/** Erases one batch of what the user has as a producer, which for most is all. A timer takes the rest. */
export async function eraseAsProducer(deps: Deps, transaction: Transaction, userId: string): Promise<void> {
  const { session, afterCommit } = transaction;
  for (let done = 0; done < BATCH_SIZE; done++) {
    if (await eraseFromNext(deps, transaction, userId)) continue;
    await eraseReportsOnOwner(deps, transaction, userId);
    await unfinishedErasuresOf(deps).deleteOne({ _id: userId }, { session });
    return;
  }
  await unfinishedErasuresOf(deps).replaceOne({ _id: userId }, {}, { session, upsert: true });
  afterCommit(() => deps.wake(FINISH_ERASURES));
}

export async function finishErasures(deps: Deps): Promise<void> {
  for (let next; (next = await unfinishedErasuresOf(deps).findOne());) {
    const userId = next._id;
    await deps.transact(async (transaction) => {
      await eraseAsProducer(deps, transaction, userId);
      await eraseFromOutbox(deps.db, transaction.session, [userId]);
    });
  }
}

export async function eraseUser(deps: Deps, transaction: Transaction, user: ErasedUser): Promise<void> {
  const { userId } = user;
  await eraseAsProducer(deps, transaction, userId);
  await eraseFromHiring(deps, transaction, user);
  await eraseFromKeptCredits(deps, transaction, userId);
  await eraseFromColleagues(deps, transaction, user);
  await eraseFromCrew(deps, transaction, userId);
  await removeProfile(deps, transaction, userId);
  await eraseFromSavedPostings(deps, transaction, userId);
  await eraseFromAlerts(deps, transaction, userId);
  await eraseFromModeration(deps, transaction, user);
  await eraseFromAccounts(deps, transaction, userId);
}

export const onUserDeleted: EventHandler<Deps, 'user.deleted'> = (deps, { data }, transaction) =>
  eraseUser(deps, transaction, data);
