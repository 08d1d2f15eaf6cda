import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { queuePublicChange } from '../public-changes/index.ts';
import { createHook } from '../shared/hooks.ts';
import { derive } from './derive.ts';
import {
  productionEventData,
  productionsOf,
  type StoredPosition,
  type StoredProduction,
  subjectOf,
} from './production.ts';
import { isFilled } from './status.ts';
import { summaryOf } from './summary.ts';
import { isSameForm, versionOf } from './version.ts';

/** The fingerprint is equal for two versions of a production that look the same to a visitor. */
function publicFingerprint(deps: Deps, production: StoredProduction): string {
  const { hidden, endedAt, facets, nextWorkDay } = production;
  return JSON.stringify([summaryOf(deps, production), hidden, endedAt, facets, nextWorkDay]);
}

/** This hook runs inside the transaction of every save. `previous` is absent for a new production. */
export const productionSaved =
  createHook<[transaction: Transaction, previous: StoredProduction | undefined, saved: StoredProduction]>();

/**
 * This is the one way to write a production. It also updates the derived fields, the list counts and the cache's change
 * log. Two transactions that save the same production conflict, so only one of them commits.
 */
export async function saveProduction(
  deps: Deps,
  transaction: Transaction,
  previous: StoredProduction | undefined,
  changed: StoredProduction,
): Promise<StoredProduction> {
  const { session } = transaction;
  const version = previous && !isSameForm(previous, changed) ? versionOf(previous) + 1 : previous?.version;
  const saved = derive({ ...changed, version, revision: (previous?.revision ?? 0) + 1 }, previous, deps.now());
  await productionsOf(deps).replaceOne({ _id: saved._id }, saved, { session, upsert: true });
  if (!previous || publicFingerprint(deps, previous) !== publicFingerprint(deps, saved)) {
    await queuePublicChange(deps, transaction, { before: previous ? [previous] : [], after: [saved] });
  }
  await productionSaved(deps, transaction, previous, saved);
  return saved;
}

/** Saves the changes and tells the managers' open pages. For a change whose own event tells them, use `saveProduction`. */
export async function changeProduction(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  changes: Partial<StoredProduction>,
): Promise<StoredProduction> {
  const saved = await saveProduction(deps, transaction, production, { ...production, ...changes });
  await notifyManagers(transaction, saved);
  return saved;
}

/** Makes the managers' open pages fetch the production again. */
export function notifyManagers({ emit }: Transaction, production: StoredProduction): Promise<void> {
  const { productionId, managerIds } = productionEventData(production);
  return emit('production.changed', subjectOf(production), { productionId, managerIds });
}

/** Bypasses `saveProduction`, so that an application's transaction stays short. Nothing is derived from this field. */
export async function markAsHoldingApplications(
  deps: Deps,
  { session }: Transaction,
  production: StoredProduction,
): Promise<StoredProduction> {
  const update = { $inc: { revision: 1 }, $set: { holdsApplications: true } };
  await productionsOf(deps).updateOne({ _id: production._id }, update, { session });
  return { ...production, revision: production.revision + 1, holdsApplications: true };
}

/** Deletes the production itself. The use case `removeProduction` first deletes all that belongs to it. */
export async function removePosting(deps: Deps, transaction: Transaction, production: StoredProduction): Promise<void> {
  const { _id: productionId, managers, image } = production;
  await productionsOf(deps).deleteOne({ _id: productionId }, { session: transaction.session });
  await queuePublicChange(deps, transaction, { before: [production], after: [] });
  await notifyManagers(transaction, production);
  const deleted = { productionId, ownerId: managers[0].userId, imageId: image?.id };
  await transaction.emit('production.deleted', subjectOf(production), deleted);
}

/**
 * Counts people into and out of their roles. The production is written anew only if that fills or frees a position,
 * since nothing else is derived from the numbers. The caller must hold the production's lock.
 */
export async function changeHiredCounts(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  { joined, left }: { joined: RoleId[]; left: RoleId[] },
): Promise<StoredProduction> {
  const among = (roles: RoleId[], { role }: StoredPosition): number => roles.filter((each) => each === role).length;
  const positions = production.positions.map((position) => ({
    ...position,
    hired: position.hired + among(joined, position) - among(left, position),
  }));
  const changed = { ...production, positions };
  const differs = (read: (position: StoredPosition) => unknown): boolean =>
    positions.map(read).join() !== production.positions.map(read).join();
  if (differs(isFilled)) return saveProduction(deps, transaction, production, changed);
  if (!differs(({ hired }) => hired)) return production;

  const $set = Object.fromEntries(positions.map(({ hired }, index) => [`positions.${index}.hired`, hired]));
  await productionsOf(deps).updateOne({ _id: production._id }, { $set }, { session: transaction.session });
  await queuePublicChange(deps, transaction, { before: [production], after: [changed] });
  return changed;
}
