import type { Identity } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { canManage } from '../model/access.ts';
import { applicationNotFound, type StoredApplication } from '../model/application.ts';
import type { StoredProduction } from '../model/production.ts';
import { loadProduction } from './load-production.ts';

export async function loadToReview(
  deps: Deps,
  transaction: Transaction,
  user: Identity,
  _id: string,
): Promise<{ application: StoredApplication; production: StoredProduction }> {
  // Someone who applied before they became a colleague does not review themselves.
  const application = await deps.applications.findOne(
    { _id, userId: { $ne: user.id } },
    { session: transaction.session },
  );
  const production = application && (await loadProduction(deps, transaction, application.productionId));
  if (!production || !canManage(user, production)) throw applicationNotFound();
  return { application, production };
}
