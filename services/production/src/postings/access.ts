import type { Identity } from '@filmhold/contracts/common/identity';
import { forbidden } from '@filmhold/service-kit/refusal';
import type { ClientSession, Filter } from 'mongodb';
import { blockedWith, type IsBlocked, loadBlocks, type Person } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { productionNotFound, type StoredProduction } from './production.ts';

/** The managers (owner and colleagues) may manage a production. An external posting belongs to all admins instead. */
export function canManage(
  user: Pick<Identity, 'id' | 'admin'>,
  { managers, producerContactInfo }: StoredProduction,
): boolean {
  return producerContactInfo ? user.admin : managers.some(({ userId }) => userId === user.id);
}

export function isOwner(user: Identity, { managers, producerContactInfo }: StoredProduction): boolean {
  return producerContactInfo ? user.admin : managers[0].userId === user.id;
}

/** What a manager began is continued in the owner's name, if that manager has since left. */
export function managerOrOwner({ managers }: StoredProduction, userId: string): Person {
  return managers.find((manager) => manager.userId === userId) ?? managers[0];
}

/** A filter for the productions that a user manages, as owner or colleague, and the external postings that they typed. */
export function managedBy(userId: string): Filter<StoredProduction> {
  return { 'managers.userId': userId };
}

/** A filter for the productions that are hidden and erased with a user. No external posting is among them. */
export function ownedBy(userId: string): Filter<StoredProduction> {
  return { ...managedBy(userId), 'managers.0.userId': userId, producerContactInfo: { $exists: false } };
}

export function assertManages(user: Identity, production: StoredProduction): void {
  if (canManage(user, production)) return;
  throw production.unlisted ? productionNotFound() : forbidden('Kun produktionens ansvarlige kan gøre det.');
}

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
