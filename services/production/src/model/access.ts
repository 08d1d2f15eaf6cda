import type { Identity } from '@filmhold/contracts/identity';
import type { Filter } from 'mongodb';
import type { StoredProduction } from './production.ts';

/**
 * The managers (owner and colleagues) may manage a production. So may any admin if it is an external posting, which has
 * no applications to expose.
 */
export function canManage(user: Identity, { managers, producerContactInfo }: StoredProduction): boolean {
  return managers.some(({ userId }) => userId === user.id) || (user.admin && producerContactInfo !== undefined);
}

/** A filter for the productions that a user manages, as owner or colleague. */
export function managedBy(userId: string): Filter<StoredProduction> {
  return { 'managers.userId': userId };
}

export function ownedBy(userId: string): Filter<StoredProduction> {
  return { ...managedBy(userId), 'managers.0.userId': userId };
}
