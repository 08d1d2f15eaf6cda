import { fullName, type Identity } from '@filmhold/contracts/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { forbidden } from '@filmhold/service-kit/refusal';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import { loadProduction } from '../productions/production-store.ts';
import type { Person, StoredProduction } from '../productions/production.ts';

/** Who may manage a production: its owner and colleagues, and any admin if it is external, when no one can apply. */
export function canManage(user: Identity, { managers, producerContactInfo }: StoredProduction): boolean {
  return managers.some(({ userId }) => userId === user.id) || (user.admin && producerContactInfo !== undefined);
}

/** The productions that are a user's own, as owner or colleague. */
export function managedBy(userId: string): Filter<StoredProduction> {
  return { 'managers.userId': userId };
}

export function personOf(user: Identity): Person {
  return { userId: user.id, name: fullName(user) };
}

export async function loadManaged(
  deps: Deps,
  transaction: Transaction,
  user: Identity,
  id: string,
): Promise<StoredProduction> {
  const production = await loadProduction(deps, transaction, id);
  if (!canManage(user, production)) throw forbidden('Kun produktionens ansvarlige kan gøre det.');
  return production;
}

/** For deleting and inviting, which colleagues cannot. */
export async function loadOwned(
  deps: Deps,
  transaction: Transaction,
  user: Identity,
  id: string,
): Promise<StoredProduction> {
  const production = await loadProduction(deps, transaction, id);
  if (production.managers[0].userId !== user.id)
    throw forbidden('Kun den, der har oprettet produktionen, kan gøre det.');
  return production;
}

export function ownedBy(userId: string): Filter<StoredProduction> {
  return { ...managedBy(userId), 'managers.0.userId': userId };
}
