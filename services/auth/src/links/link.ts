import type { Transaction } from '@filmhold/service-kit/database/transact';
import { digest } from '@filmhold/service-kit/digest';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { Refusal } from '@filmhold/service-kit/refusal';
import { seal } from '@filmhold/service-kit/sealing';
import { after, DAY, HOUR } from '@filmhold/service-kit/time';
import type { ClientSession } from 'mongodb';
import { type Account, accountOf, type StoredUser, subjectOf } from '../accounts/user.ts';
import type { Deps } from '../deps.ts';
import { newSecret } from '../secret.ts';

const purposes = {
  verification: {
    lastsMs: DAY,
    event: 'user.verification-requested',
    wrong: 'Aktiveringslinket er ugyldigt.',
    expired: 'Aktiveringslinket er udløbet.',
  },
  reset: {
    lastsMs: HOUR,
    event: 'user.password-reset-requested',
    wrong: 'Linket er ugyldigt eller allerede brugt. Bed om et nyt.',
    expired: 'Linket er udløbet. Bed om et nyt.',
  },
} as const;
export type Purpose = keyof typeof purposes;

export interface StoredLink {
  /** The digest of the token. */
  _id: string;
  userId: string;
  purpose: Purpose;
  expiresAt: Date;
}

/** Counted for every address, known or not, so that a 429 tells nothing. */
export const LINK_MAILS: Limit = {
  name: 'link-mails',
  max: 5,
  windowMs: HOUR,
  message: 'Der er bedt om mange links til denne email. Kig i din indbakke og dit spamfilter.',
};

export async function mailLink(
  { db, links, settings, now }: Deps,
  { session, emit }: Transaction,
  purpose: Purpose,
  user: Account,
  redirectTo: string | undefined,
): Promise<void> {
  if (await isErased(db, user._id, session)) return;
  const token = newSecret();
  const expiresAt = after(now(), purposes[purpose].lastsMs);
  await links.insertOne({ _id: digest(token), userId: user._id, purpose, expiresAt }, { session });
  await emit(purposes[purpose].event, subjectOf(user), {
    ...accountOf(user),
    sealedToken: await seal(token, settings.SEAL_PUBLIC_KEY[0]),
    expiresAt: expiresAt.toISOString(),
    redirectTo,
  });
}

/** The user that a link was mailed to, or a refusal that says why it does not work. */
export async function ownerOfLink(
  { links, users, now }: Deps,
  { purpose, email, token }: { purpose: Purpose; email: string; token: string },
  session?: ClientSession,
): Promise<StoredUser> {
  const link = await links.findOne({ _id: digest(token), purpose }, { session });
  const user = link && (await users.findOne({ _id: link.userId, email }, { session }));
  if (!user) throw new Refusal(400, 'link_invalid', purposes[purpose].wrong);
  if (link.expiresAt <= now()) throw new Refusal(400, 'link_expired', purposes[purpose].expired, { expired: true });
  return user;
}
