import type { Identity } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { type IsBlocked, suspendedAmong } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { canManage, loadManagersBlocks, loadProduction, type StoredProduction } from '../postings/index.ts';
import { applicationNotFound, applicationsOf, type StoredApplication } from './application.ts';

/** Blocks and suspensions limit what passes between applicants and managers. */
export interface Barriers {
  isBlocked: IsBlocked;
  suspendedIds: ReadonlySet<string>;
}

export const NO_BARRIERS: Barriers = { isBlocked: () => false, suspendedIds: new Set() };

/** Loads the barriers that matter when these applications are shown. Most reads show none, and then cost no query. */
export async function loadBarriers(
  deps: Deps,
  productions: StoredProduction[],
  applications: Pick<StoredApplication, 'userId'>[],
): Promise<Barriers> {
  if (applications.length === 0) return NO_BARRIERS;
  const applicantIds = [...new Set(applications.map(({ userId }) => userId))];
  const [isBlocked, suspendedIds] = await Promise.all([
    loadManagersBlocks(deps, productions),
    suspendedAmong(deps, applicantIds),
  ]);
  return { isBlocked, suspendedIds };
}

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
