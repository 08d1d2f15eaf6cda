import type { ClientSession, Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import type { StoredApplication } from '../model/application.ts';
import { isBlockedFrom } from '../model/blocks.ts';
import type { StoredNotice } from '../model/crew.ts';
import { agreedTerms } from '../model/hire.ts';
import type { StoredProduction } from '../model/production.ts';
import { loadBlocks } from './barriers.ts';

export interface NoticeAccess {
  manages: boolean;
  /** The reader's hires on the production. */
  hires: StoredApplication[];
  /** Finds the notices that they may read. */
  filter: Filter<StoredNotice>;
}

/** Undefined for someone who neither manages the production nor is hired on it. */
export async function findNoticeAccess(
  deps: Deps,
  userId: string,
  production: StoredProduction,
  session?: ClientSession,
): Promise<NoticeAccess | undefined> {
  const productionId = production._id;
  const manages = production.managers.some((manager) => manager.userId === userId);
  const hires = await deps.applications.find({ productionId, userId, status: 'hired' }, { session }).toArray();
  if (!manages && hires.length === 0) return undefined;

  const isBlocked = await loadBlocks(deps, [userId], session);
  const isCutOff = !manages && isBlockedFrom(production, userId, isBlocked);
  const authorIds = await deps.notices.distinct('author.userId', { productionId }, { session });
  const readable = authorIds.filter((authorId) => !isCutOff && !isBlocked(userId, authorId));
  const days = hires.flatMap((hire) => agreedTerms(production, hire).days);
  const forThem = manages ? {} : { $or: [{ days: { $exists: false } }, { days: { $in: days } }] };
  return { manages, hires, filter: { productionId, 'author.userId': { $in: readable }, ...forThem } };
}

/** Undefined unless the user may read the notice. */
export async function findReadableNotice(
  deps: Deps,
  userId: string,
  { _id, productionId }: Pick<StoredNotice, '_id' | 'productionId'>,
  session?: ClientSession,
): Promise<{ production: StoredProduction; access: NoticeAccess } | undefined> {
  const production = await deps.productions.findOne({ _id: productionId }, { session });
  const access = production && (await findNoticeAccess(deps, userId, production, session));
  const isReadable = access && (await deps.notices.findOne({ _id, ...access.filter }, { session }));
  return isReadable ? { production, access } : undefined;
}
