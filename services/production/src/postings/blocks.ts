import type { ClientSession } from 'mongodb';
import { blockedWith, type IsBlocked, loadBlocks } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from './production.ts';

/** A block with any one manager holds for the whole production, so that a colleague is no way around it. */
export function isBlockedFrom(production: StoredProduction, userId: string, isBlocked: IsBlocked): boolean {
  if (production.producerContactInfo) return false;
  return production.managers.some((manager) => isBlocked(manager.userId, userId));
}

export function loadManagersBlocks(
  deps: Deps,
  productions: StoredProduction[],
  session?: ClientSession,
): Promise<IsBlocked> {
  const managerIds = new Set(productions.flatMap(({ managers }) => managers.map(({ userId }) => userId)));
  return loadBlocks(deps, [...managerIds], session);
}

export async function hasAnyBlock(deps: Deps, { managers }: StoredProduction): Promise<boolean> {
  const blocked = await Promise.all(managers.map(({ userId }) => blockedWith(deps, userId)));
  return blocked.flat().length > 0;
}
