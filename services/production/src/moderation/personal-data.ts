import { type Addressed, provenAddress } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { ErasedUser } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { managedBy, readProductions } from '../postings/index.ts';
import { anySpellingOf } from '../shared/address.ts';
import { profileReportsOf } from './profile-reports.ts';
import { reportsOf } from './report.ts';

export async function exportFromModeration(deps: Deps, user: Addressed): Promise<object> {
  const byThem = { email: anySpellingOf(provenAddress(user)) };
  return {
    reports: await reportsOf(deps)
      .find(byThem, { projection: { ownerId: 0 } })
      .toArray(),
    profileReports: await profileReportsOf(deps)
      .find(byThem, { projection: { person: 0 } })
      .toArray(),
  };
}

export async function eraseFromModeration(
  deps: Deps,
  { session }: Transaction,
  { userId, email }: ErasedUser,
): Promise<void> {
  const byThem = { email: anySpellingOf(email) };
  await reportsOf(deps).deleteMany(byThem, { session });
  await reportsOf(deps).updateMany({ 'offer.sender.userId': userId }, { $unset: { offer: true } }, { session });
  await profileReportsOf(deps).deleteMany({ $or: [byThem, { 'person.userId': userId }] }, { session });
}

/** Call this once the user's own productions are gone. The reports on external postings that they typed are kept. */
export async function eraseReportsOnOwner(deps: Deps, { session }: Transaction, ownerId: string): Promise<void> {
  const externalIds = await readProductions(deps).distinct('_id', managedBy(ownerId), { session });
  await reportsOf(deps).deleteMany({ ownerId, productionId: { $nin: externalIds } }, { session });
}

export async function forgetDecidedReports(deps: Deps, until: Date): Promise<void> {
  await reportsOf(deps).deleteMany({ decidedAt: { $lte: until } });
  await profileReportsOf(deps).deleteMany({ decidedAt: { $lte: until } });
}
