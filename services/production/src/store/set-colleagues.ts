import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { type Person, type StoredProduction, subjectOf } from '../model/production.ts';
import { lockWhole } from './production-lock.ts';
import { saveProduction } from './save-production.ts';

export async function setColleagues(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  colleagues: Person[],
): Promise<void> {
  await lockWhole(deps, transaction, production._id);
  const saved = await saveProduction(deps, transaction, production, {
    ...production,
    managers: [production.managers[0], ...colleagues],
  });
  const { _id: productionId, managers } = saved;
  const managerIds = managers.map(({ userId }) => userId);
  const removedIds = production.managers.map(({ userId }) => userId).filter((userId) => !managerIds.includes(userId));
  await deps.applications.updateMany(
    { productionId },
    { $pull: { unseenBy: { $nin: managerIds } } },
    { session: transaction.session },
  );
  await transaction.emit('production.managers-changed', subjectOf(saved), { productionId, managers, removedIds });
}
