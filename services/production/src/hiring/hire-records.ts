import { type Day, dayOf } from '@filmhold/contracts/common/days';
import { fullName } from '@filmhold/contracts/common/identity';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Filter } from 'mongodb';
import type { Person } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from '../postings/index.ts';
import { collection, readOnly } from '../shared/collection.ts';
import { createHook } from '../shared/hooks.ts';
import type { StoredApplication } from './application.ts';

/** This bare record of a hire outlives its application, for the sake of credits and contacts. */
export interface StoredHire {
  /** The application's id. */
  _id: string;
  userId: string;
  name: string;
  productionId: string;
  /** The title follows the production's until the work is done. */
  title: string;
  role: RoleId;
  days: Day[];
  hiredAt: Date;
  /** A hire without days is done when a manager says so. */
  doneAt?: Date;
  /** The credit was given before the production was unlisted or deleted. It has no owner once the owner is erased. */
  keptCredit?: { owner?: Person };
}

export const hiresOf = collection<StoredHire>('hires');
export const readHires = readOnly(hiresOf);

/** Matches the hires whose work is not done. */
export function underWay(now: Date): Filter<StoredHire> {
  return { $or: [{ days: { $gte: dayOf(now) } }, { days: [], doneAt: { $exists: false } }] };
}

/** Work without days is taken to be still to come. */
export const hasWorkLeft = ({ now }: Deps, { days }: { days: Day[] }): boolean =>
  days.length === 0 || days.some((day) => day >= dayOf(now()));

/** This hook runs inside the transaction that changes these users' hires. */
export const hiresChanged = createHook<[transaction: Transaction, userIds: string[]]>();

/** Brings the records in step with applications that are, or just were, hires. */
export async function recordHires(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  saved: StoredApplication[],
): Promise<void> {
  const { session } = transaction;
  const records = saved.map(({ _id, userId, role, terms, hiredAt, absence, ...names }) => {
    if (!hiredAt || !terms) return { deleteOne: { filter: { _id } } };
    // Someone who is absent on every day has done no work, so they get no credit by their days passing.
    const days = absence?.days.length === terms.days.length ? [] : terms.days;
    const $set = { userId, name: fullName(names), productionId: production._id, role, days, hiredAt };
    return {
      updateOne: { filter: { _id }, update: { $set, $setOnInsert: { title: production.title } }, upsert: true },
    };
  });
  await hiresOf(deps).bulkWrite(records, { session });
  await hiresChanged(
    deps,
    transaction,
    saved.map(({ userId }) => userId),
  );
}

/** Work that is done keeps the title that it had, so that no one can rename another's credit. */
export async function retitleHires(
  deps: Deps,
  { session }: Transaction,
  { _id, title }: StoredProduction,
): Promise<void> {
  const noCreditYet = { productionId: _id, keptCredit: { $exists: false }, ...underWay(deps.now()) };
  await hiresOf(deps).updateMany(noCreditYet, { $set: { title } }, { session });
}

/** Removes a production's records, credits included, unless `only` narrows them. */
export async function removeHires(
  deps: Deps,
  transaction: Transaction,
  productionId: string,
  only: Filter<StoredHire> = {},
): Promise<void> {
  const { session } = transaction;
  const removed = { ...only, productionId };
  await hiresChanged(deps, transaction, await hiresOf(deps).distinct('userId', removed, { session }));
  await hiresOf(deps).deleteMany(removed, { session });
}
