import type { Filter } from 'mongodb';
import type { StoredProduction } from './production.ts';

/** Who may manage a production: the one rule, as a list and as a query. */
export function managersOf({ ownerId }: StoredProduction): string[] {
  return [ownerId];
}

export function managedBy(userId: string): Filter<StoredProduction> {
  return { ownerId: userId };
}
