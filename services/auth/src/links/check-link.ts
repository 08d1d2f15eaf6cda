import { digest } from '@filmhold/service-kit/digest';
import { Refusal } from '@filmhold/service-kit/refusal';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { type LinkPurpose, linkPurposes } from '../model/link.ts';
import { emailKeyOf, type StoredUser } from '../model/user.ts';

/** Resolves to the user that the link was mailed to. Throws a refusal if the link is wrong or has expired. */
export async function checkLink(
  { links, users, now }: Deps,
  { purpose, email, token }: { purpose: LinkPurpose; email: string; token: string },
  session?: ClientSession,
): Promise<StoredUser> {
  const link = await links.findOne({ _id: digest(token), purpose }, { session });
  const user = link && (await users.findOne({ _id: link.userId }, { session }));
  if (!user || emailKeyOf(user.email) !== emailKeyOf(email)) {
    throw new Refusal(400, 'link_invalid', linkPurposes[purpose].wrong);
  }
  if (link.expiresAt <= now()) throw new Refusal(400, 'link_expired', linkPurposes[purpose].expired, { expired: true });
  return user;
}
