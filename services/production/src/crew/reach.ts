import type { NoticeObstacle } from '@filmhold/contracts/production/calls/crew';
import type { CrewPlace } from '@filmhold/contracts/production/notice-audience';
import type { ClientSession } from 'mongodb';
import { type IsBlocked, loadBlocks, mailsOffAmong, suspendedAmong } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import type { StoredGuest } from '../hiring/index.ts';
import { isBlockedFrom, type StoredProduction } from '../postings/index.ts';

/** What decides whom a production's notices reach. */
export interface Reach {
  production: StoredProduction;
  isBlocked: IsBlocked;
  suspendedIds: ReadonlySet<string>;
  /** The guests who have an address, by their id. */
  addressed: ReadonlyMap<string, StoredGuest>;
  /** The ids of users, and of guests' addresses. */
  mailsOffIds: ReadonlySet<string>;
}

/** `authorIds` is needed only for notices whose authors may no longer be managers. */
export async function loadReach(
  deps: Deps,
  { production, hires, guests }: { production: StoredProduction; hires: { userId: string }[]; guests: StoredGuest[] },
  session?: ClientSession,
  authorIds: string[] = [],
): Promise<Reach> {
  const userIds = hires.map(({ userId }) => userId);
  const addressIds = guests.flatMap(({ addressId }) => addressId ?? []);
  return {
    production,
    isBlocked: await loadBlocks(deps, [...production.managers.map(({ userId }) => userId), ...authorIds], session),
    suspendedIds: await suspendedAmong(deps, userIds, session),
    addressed: new Map(guests.filter(({ addressId }) => addressId).map((guest) => [guest._id, guest])),
    mailsOffIds: await mailsOffAmong(deps, [...userIds, ...addressIds], session),
  };
}

/**
 * This is the one rule of who is mailed a notice: everyone in its audience for whom there is no obstacle. A block and a
 * suspension give the same answer, because the reason is the person's own.
 */
export function obstacleFor({ _id, userId }: CrewPlace, reach: Reach, authorId?: string): NoticeObstacle | undefined {
  const { production, isBlocked, suspendedIds, addressed, mailsOffIds } = reach;
  if (!userId) {
    const addressId = addressed.get(_id)?.addressId;
    if (!addressId) return 'no-address';
    return mailsOffIds.has(addressId) ? 'mails-off' : undefined;
  }
  const isCutOff = isBlockedFrom(production, userId, isBlocked) || (authorId && isBlocked(authorId, userId));
  if (isCutOff || suspendedIds.has(userId)) return 'unreachable';
  return mailsOffIds.has(userId) ? 'mails-off' : undefined;
}
