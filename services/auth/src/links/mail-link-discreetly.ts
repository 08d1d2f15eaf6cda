import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { outboxOf } from '@filmhold/service-kit/events/outbox';
import type { StoredUser } from '../accounts/user.ts';
import type { Deps } from '../deps.ts';
import { mailLink, type Purpose } from './link.ts';

const NOBODY = { email: '', fname: '', lname: '', admin: false, revision: 0 };

/**
 * Does the same work with no user, so that time does not tell which addresses have an account: the link is then made
 * for nobody, and taken back before the transaction commits.
 */
export async function mailLinkDiscreetly(
  deps: Deps,
  transaction: Transaction,
  purpose: Purpose,
  user: StoredUser | null,
  redirectTo: string | undefined,
): Promise<void> {
  const { session } = transaction;
  const nobodyId = newId();
  await mailLink(deps, transaction, purpose, user ?? { ...NOBODY, _id: nobodyId }, redirectTo);
  await deps.links.deleteOne({ userId: nobodyId }, { session });
  await outboxOf(deps.db).deleteOne({ mentions: nobodyId }, { session });
}
