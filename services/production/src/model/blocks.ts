import type { StoredProduction } from './production.ts';

/** Whether a block holds between two users, whichever of them made it. */
export type IsBlocked = (oneId: string, otherId: string) => boolean;

/** A block with any one manager holds for the whole production, so that a colleague is no way around it. */
export function isBlockedFrom(production: StoredProduction, userId: string, isBlocked: IsBlocked): boolean {
  if (production.producerContactInfo) return false;
  return production.managers.some((manager) => isBlocked(manager.userId, userId));
}
