import type { RemovedApplication } from '@filmhold/contracts/production/calls/applications';
import { waitingStatuses } from '@filmhold/contracts/production/labels';
import { type RoleId, roleLabel } from '@filmhold/contracts/production/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import { eraseFromOutbox } from '@filmhold/service-kit/events/outbox';
import { before, DAY } from '@filmhold/service-kit/time';
import type { Filter } from 'mongodb';
import type { Deps } from '../../deps.ts';
import type { StoredProduction } from '../../postings/index.ts';
import { collection } from '../../shared/collection.ts';
import { applicationsOf, isHire, type StoredApplication } from '../application.ts';
import { decisionEvent } from '../decisions.ts';
import { hasWorkLeft } from '../hire-records.ts';

export const REMOVED_APPLICATION_TTL_MS = 30 * DAY;

/** This much is kept of an application whose production was deleted, so that the applicant can see where it went. */
export interface StoredRemovedApplication {
  /** The application's id. */
  _id: string;
  userId: string;
  /** The title is the owner's text, and is erased with them. */
  ownerId: string;
  productionTitle: string;
  role: RoleId;
  removedAt: Date;
}

export const removedApplicationsOf = collection<StoredRemovedApplication>('removed_applications');

export function removedApplicationReply({
  productionTitle,
  role,
  removedAt,
}: StoredRemovedApplication): RemovedApplication {
  return { productionTitle, position: role, positionLabel: roleLabel(role), removedAt: removedAt.toISOString() };
}

export async function forgetRemovedApplications(deps: Deps): Promise<void> {
  await removedApplicationsOf(deps).deleteMany({ removedAt: { $lte: before(deps.now(), REMOVED_APPLICATION_TTL_MS) } });
}

/** The name of the timer that works through the deletions. */
export const FINISH_DELETIONS = 'finish-deletions';

/** These productions have been deleted, and their applications are still being removed. */
const deletionsOf = collection<StoredProduction>('deletions');

const BATCH_SIZE = 200;

/**
 * Deletes one batch of a deleted production's applications, and notifies those who were waiting or hired. Resolves to
 * whether there may be more.
 */
async function removeBatch(deps: Deps, transaction: Transaction, production: StoredProduction): Promise<boolean> {
  const { session, emitAll } = transaction;
  const batch = await applicationsOf(deps)
    .find({ productionId: production._id }, { session, limit: BATCH_SIZE })
    .toArray();
  if (batch.length === 0) return false;
  await applicationsOf(deps).deleteMany({ _id: { $in: batch.map(({ _id }) => _id) } }, { session });
  // A hire whose last day has passed loses nothing, and keeps the credit.
  const involved = batch.filter((each) =>
    isHire(each) ? hasWorkLeft(deps, each.terms) : waitingStatuses.includes(each.status),
  );
  const decision = { status: 'declined', cause: 'deleted' } as const;
  await emitAll(
    'application.decided',
    involved.map((application) => decisionEvent(production, application, decision)),
  );

  const erasedIds: string[] = [];
  for (const { userId } of production.managers) if (await isErased(deps.db, userId, session)) erasedIds.push(userId);
  if (erasedIds.length > 0) await eraseFromOutbox(deps.db, session, erasedIds);
  const ownerId = production.managers[0].userId;
  if (!erasedIds.includes(ownerId)) {
    const removal = { ownerId, productionTitle: production.title, removedAt: deps.now() };
    const records = batch.map(({ _id, userId, role }) => ({ _id, userId, role, ...removal }));
    await removedApplicationsOf(deps).insertMany(records, { session });
  }
  return batch.length === BATCH_SIZE;
}

/** Leaves the applications to the timer, so that no transaction is long. */
export async function removeApplicationsLater(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
): Promise<void> {
  await deletionsOf(deps).insertOne(production, { session: transaction.session });
  transaction.afterCommit(() => deps.wake(FINISH_DELETIONS));
}

/** Removes the first batch now, which for most productions is all. */
export async function removeApplications(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
): Promise<void> {
  if (await removeBatch(deps, transaction, production)) await removeApplicationsLater(deps, transaction, production);
}

export async function finishDeletions(deps: Deps): Promise<void> {
  while (await deletionsOf(deps).findOne({}, { projection: { _id: 1 } })) {
    await deps.transact(async (transaction) => {
      const { session } = transaction;
      const production = await deletionsOf(deps).findOne({}, { session });
      if (!production || (await removeBatch(deps, transaction, production))) return;
      await deletionsOf(deps).deleteOne({ _id: production._id }, { session });
    });
  }
}

/** Deletes applications whose retention period is over. No one is told. */
export async function forgetApplications(
  deps: Deps,
  { session }: Transaction,
  filter: Filter<StoredApplication>,
): Promise<void> {
  await applicationsOf(deps).deleteMany(filter, { session });
}
