import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { EventHandler } from '@filmhold/service-kit/service';
import { storeSuspension } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { notifyManagersOfApplicants } from '../../hiring/index.ts';
import { refreshProfile } from '../../people/index.ts';
import { changeProduction, ownedBy, readProductions } from '../../postings/index.ts';

/** Hides or shows again what the user has posted, their profile and their applications. */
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
  await notifyManagersOfApplicants(deps, transaction, [userId]);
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
