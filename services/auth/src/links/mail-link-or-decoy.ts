import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { outboxOf } from '@filmhold/service-kit/events/outbox';
import type { Deps } from '../deps.ts';
import type { LinkPurpose } from '../model/link.ts';
import type { StoredUser } from '../model/user.ts';
import { mailLink } from './mail-link.ts';

const DECOY_USER = { email: '', fname: '', lname: '', admin: false, revision: 0 };

/**
 * Mails the link, if there is a user. If not, it writes a decoy link and deletes it before the commit, so that the
 * response time does not reveal which addresses have an account.
 */
export async function mailLinkOrDecoy(
  deps: Deps,
  transaction: Transaction,
  purpose: LinkPurpose,
  user: StoredUser | undefined,
  redirectTo: string | undefined,
): Promise<void> {
  const { session } = transaction;
  const decoyId = newId();
  await mailLink(deps, transaction, purpose, user ?? { ...DECOY_USER, _id: decoyId }, redirectTo);
  await deps.links.deleteOne({ userId: decoyId }, { session });
  await outboxOf(deps.db).deleteOne({ mentions: decoyId }, { session });
}
