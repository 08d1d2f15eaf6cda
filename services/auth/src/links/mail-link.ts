import type { Transaction } from '@filmhold/service-kit/database/transact';
import { digest } from '@filmhold/service-kit/digest';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { encryptForMail } from '@filmhold/service-kit/mail-encryption';
import { after, HOUR } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { type LinkPurpose, linkPurposes } from '../model/link.ts';
import { type Account, accountOf, subjectOf } from '../model/user.ts';
import { newSecret } from '../secret.ts';

/** Counted for unknown addresses too, so that a 429 does not reveal which ones have an account. */
export const LINK_MAILS: Limit = {
  name: 'link-mails',
  max: 5,
  windowMs: HOUR,
  message: 'Der er bedt om mange links til denne email. Kig i din indbakke og dit spamfilter.',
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
