import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { digest } from '@filmhold/service-kit/digest';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import { outboxOf } from '@filmhold/service-kit/events/outbox';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { encryptForMail } from '@filmhold/service-kit/mail-encryption';
import { after, HOUR } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { type LinkPurpose, linkPurposes } from '../model/link.ts';
import { type Account, accountOf, type StoredUser, subjectOf } from '../model/user.ts';
import { newSecret } from '../secret.ts';

/** Counted for unknown addresses too, so that a 429 does not reveal which ones have an account. */
export const LINK_MAILS: Limit = {
  name: 'link-mails',
  max: 5,
  windowMs: HOUR,
  message: 'Der er bedt om mange links til denne email. Kig i din indbakke og i uønsket post.',
};

export async function mailLink(
  { db, links, settings, now }: Deps,
  { session, emit }: Transaction,
  purpose: LinkPurpose,
  user: Account,
  redirectTo: string | undefined,
): Promise<void> {
  if (await isErased(db, user._id, session)) return;
  const token = newSecret();
  const expiresAt = after(now(), linkPurposes[purpose].lifetimeMs);
  await links.insertOne({ _id: digest(token), userId: user._id, purpose, expiresAt }, { session });
  await emit(linkPurposes[purpose].event, subjectOf(user), {
    ...accountOf(user),
    sealedToken: await encryptForMail(token, settings.SEAL_PUBLIC_KEY[0]),
    expiresAt: expiresAt.toISOString(),
    redirectTo,
  });
}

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
