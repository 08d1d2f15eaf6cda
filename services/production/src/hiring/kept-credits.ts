// A credit is worked out from its hire and its production. When the production stops giving credits, those that it has
// given are kept on the hires' records, because they are the workers'.
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Filter } from 'mongodb';
import type { Person } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from '../postings/index.ts';
import { hiresChanged, hiresOf, removeHires, type StoredHire, underWay } from './hire-records.ts';

/** An unlisted production gives credits only once a manager allows it. */
export function givesCredits(production: Pick<StoredProduction, 'unlisted' | 'creditsReleased'>): boolean {
  return !production.unlisted || production.creditsReleased === true;
}

export const keptInNameOf = (userId: string): Filter<StoredHire> => ({ 'keptCredit.owner.userId': userId });

/** Pass the production as it was before it was unlisted or deleted. */
export async function keepGivenCredits(
  deps: Deps,
  { session }: Transaction,
  production: StoredProduction,
): Promise<void> {
  if (!givesCredits(production)) return;
  const [{ userId, name }] = production.managers;
  await hiresOf(deps).updateMany(
    { productionId: production._id, $nor: [underWay(deps.now())] },
    { $set: { keptCredit: { owner: { userId, name } } } },
    { session },
  );
}

/** Leaves only the records that are credits, so that no one stays busy for a production that is deleted. */
export async function removeHiresExceptCredits(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
): Promise<void> {
  await keepGivenCredits(deps, transaction, production);
  await removeHires(deps, transaction, production._id, {
    $or: [{ keptCredit: { $exists: false } }, underWay(deps.now())],
  });
}

export async function renameOnKeptCredits(deps: Deps, { session }: Transaction, owner: Person): Promise<void> {
  const renamed = { $set: { 'keptCredit.owner.name': owner.name } };
  await hiresOf(deps).updateMany(keptInNameOf(owner.userId), renamed, { session });
}

export async function eraseFromKeptCredits(deps: Deps, transaction: Transaction, ownerId: string): Promise<void> {
  const { session } = transaction;
  await hiresChanged(deps, transaction, await hiresOf(deps).distinct('userId', keptInNameOf(ownerId), { session }));
  await hiresOf(deps).updateMany(keptInNameOf(ownerId), { $set: { keptCredit: {} } }, { session });
}
