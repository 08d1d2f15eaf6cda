import { addressKey } from '@filmhold/contracts/common/address-key';
import type { Deps } from '../deps.ts';
import { aboutSeveral } from '../hiring/new-applications-mail.ts';
import type { MailContent } from '../model/mail-content.ts';
import type { Mail } from '../model/mail.ts';
import { blockedWith } from '../store/blocks.ts';
import { isSuspended, stillManagedBy } from '../store/last-known-states.ts';

async function isBlocked(deps: Deps, { userId, to = '' }: Mail, authorId: string): Promise<boolean> {
  const blockedIds = await blockedWith(deps, authorId);
  if (userId) return blockedIds.includes(userId);
  const addresses = await deps.recipients.distinct('email', { _id: { $in: blockedIds } });
  return addresses.map(addressKey).includes(addressKey(to));
}

async function isWithdrawn({ withdrawnInvitations }: Deps, { invitation }: Mail): Promise<boolean> {
  if (!invitation) return false;
  const withdrawn = await withdrawnInvitations.findOne({ _id: invitation.key });
  return withdrawn !== null && withdrawn.withdrawnAt >= invitation.invitedAt;
}

/**
 * What a mail may still say, if anything. It is decided at sending time, so that it does not matter whether a block or
 * a removal reached this service before or after the mail was queued.
 */
export async function allowedContent(deps: Deps, mail: Mail): Promise<MailContent | undefined> {
  const { userId, authorId, coAuthorIds = [], managerOf, gathered, ifErased, letter } = mail;
  if (await isWithdrawn(deps, mail)) return undefined;
  for (const id of new Set([authorId, ...coAuthorIds])) if (id && (await isBlocked(deps, mail, id))) return undefined;
  if (userId && managerOf && (await stillManagedBy(deps, userId, [{ productionId: managerOf }])).length === 0) {
    return undefined;
  }
  if (userId && gathered) {
    const [first, ...rest] = await stillManagedBy(deps, userId, gathered);
    return first && aboutSeveral([first, ...rest]);
  }
  if (!ifErased) return letter;
  const isCutOff = (userId && (await isSuspended(deps, userId))) || (await isBlocked(deps, mail, ifErased.userId));
  return isCutOff ? ifErased.letter : letter;
}
