import type { Identity } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Commit } from '@filmhold/service-kit/http/idempotency';
import { type IsBlocked, suspendedAmong } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { canManage, inTurn, loadManagersBlocks, type StoredProduction } from '../postings/index.ts';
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

/** Someone who applied before they became a colleague does not review themselves. */
export function assertMayReview(user: Identity, production: StoredProduction, application: StoredApplication): void {
  if (application.userId === user.id || !canManage(user, production)) throw applicationNotFound();
}

export interface Case {
  production: StoredProduction;
  application: StoredApplication;
}

/** Runs a change of the application that the call names, in its production's turn. `as` says who may make it. */
export async function inApplicationsTurn<Result>(
  deps: Deps,
  { user, params, commit }: { user: Identity; params: { id: string }; commit: Commit<Result> },
  as: 'applicant' | 'manager',
  work: (transaction: Transaction, found: Case) => Promise<Result>,
): Promise<Result> {
  const key = { _id: params.id, ...(as === 'applicant' && { userId: user.id }) };
  const outline = await applicationsOf(deps).findOne(key, { projection: { productionId: 1 } });
  if (!outline) throw applicationNotFound();
  return inTurn(deps, commit, outline.productionId, async (transaction, production) => {
    const application = await applicationsOf(deps).findOne(key, { session: transaction.session });
    if (!application) throw applicationNotFound();
    if (as === 'manager') assertMayReview(user, production, application);
    return work(transaction, { production, application });
  });
}
