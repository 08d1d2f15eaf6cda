import type { Identity } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { canManage, loadProduction, type StoredProduction } from '../postings/index.ts';
import { applicationNotFound, applicationsOf, type StoredApplication } from './application.ts';

export async function loadToReview(
  deps: Deps,
  transaction: Transaction,
  user: Identity,
  _id: string,
): Promise<{ application: StoredApplication; production: StoredProduction }> {
  // Someone who applied before they became a colleague does not review themselves.
  const application = await applicationsOf(deps).findOne(
    { _id, userId: { $ne: user.id } },
    { session: transaction.session },
  );
  const production = application && (await loadProduction(deps, transaction, application.productionId));
  if (!production || !canManage(user, production)) throw applicationNotFound();
  return { application, production };
}
