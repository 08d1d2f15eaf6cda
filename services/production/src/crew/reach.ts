import type { NoticeObstacle } from '@filmhold/contracts/production/calls/crew';
import type { CrewPlace } from '@filmhold/contracts/production/notice-audience';
import type { ClientSession } from 'mongodb';
import { type IsBlocked, loadBlocks, suspendedAmong } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { isBlockedFrom, type StoredProduction } from '../postings/index.ts';
import { mailChoicesOf } from './mail-choices.ts';

/** What decides whom a production's notices reach. */
export interface Reach {
  production: StoredProduction;
  isBlocked: IsBlocked;
  suspendedIds: ReadonlySet<string>;
  mailsOffIds: ReadonlySet<string>;
}

/** `authorIds` is needed only for notices whose authors may no longer be managers. */
export async function loadReach(
  deps: Deps,
  { production, hires }: { production: StoredProduction; hires: { userId: string }[] },
  session?: ClientSession,
  authorIds: string[] = [],
): Promise<Reach> {
  const userIds = hires.map(({ userId }) => userId);
  const mailsOff = { _id: { $in: userIds }, wanted: false };
  return {
    production,
    isBlocked: await loadBlocks(deps, [...production.managers.map(({ userId }) => userId), ...authorIds], session),
    suspendedIds: await suspendedAmong(deps, userIds, session),
    mailsOffIds: new Set(await mailChoicesOf(deps).distinct('_id', mailsOff, { session })),
  };
}

/**
 * This is the one rule of who is mailed a notice: everyone in its audience for whom there is no obstacle. A block and a
 * suspension give the same answer, because the reason is the person's own.
 */
export function obstacleFor({ userId }: CrewPlace, reach: Reach, authorId?: string): NoticeObstacle | undefined {
  const { production, isBlocked, suspendedIds, mailsOffIds } = reach;
  if (!userId) return 'no-address';
  const isCutOff = isBlockedFrom(production, userId, isBlocked) || (authorId && isBlocked(authorId, userId));
  if (isCutOff || suspendedIds.has(userId)) return 'unreachable';
  return mailsOffIds.has(userId) ? 'mails-off' : undefined;
}
