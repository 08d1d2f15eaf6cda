import { provenAddress } from '@filmhold/contracts/common/identity';
import { spellingsOf } from '@filmhold/service-kit/address-spellings';
import type { InternalRoute } from '@filmhold/service-kit/service';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import { type LoggedMail, UNSENT } from '../model/mail.ts';
import { choicesOf } from '../store/subscriptions.ts';

/** Matches by address too, because invitations, reports and contact messages have no user id. */
export function mailsToOrFrom(userId: string, addresses: string[]): Filter<LoggedMail>[] {
  const $in = addresses.flatMap(spellingsOf);
  return [{ userId }, { ...UNSENT, to: { $in } }, { ...UNSENT, 'replyTo.address': { $in } }];
}

/** A mail's button is left out, because its link may hold a token. */
const EXPORTED = { _id: 0, kind: 1, status: 1, queuedAt: 1, finishedAt: 1, 'letter.subject': 1, 'letter.body': 1 };

export const personalData: InternalRoute<Deps, 'mail/personal-data'> = async (deps, asked) => {
  const { userId } = asked;
  const address = provenAddress(asked);
  // An offer to an address is queued under the account that has that address, proven or not.
  const theirs: Filter<LoggedMail> = address
    ? { $or: mailsToOrFrom(userId, [address]) }
    : { userId, choice: { $ne: 'offers' } };
  const [recipient, choices, lastKnown, blockList, mails] = await Promise.all([
    deps.recipients.findOne({ _id: userId }, { projection: { revision: 0 } }),
    choicesOf(deps, userId),
    deps.lastKnownStates.find({ userId }, { projection: { state: 1, occurredAt: 1 } }).toArray(),
    deps.blockLists.findOne({ _id: userId }),
    deps.sendLog.find(theirs, { projection: EXPORTED, sort: { queuedAt: 1 } }).toArray(),
  ]);
  return { data: { recipient, ...choices, lastKnown, blockedIds: blockList?.blockedIds ?? [], mails } };
};
