import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { collection } from '../shared/collection.ts';

/** The revision of the newest name change that has been applied for a user. */
export interface NameRevision {
  /** The user's id. */
  _id: string;
  revision: number;
}

export const nameRevisionsOf = collection<NameRevision>('name_revisions');

/** Resolves to false if a later revision has come first. */
export async function storeNameRevision(
  deps: Deps,
  { session }: Transaction,
  { _id, revision }: NameRevision,
): Promise<boolean> {
  const before = await nameRevisionsOf(deps).findOneAndUpdate(
    { _id },
    { $max: { revision } },
    { session, upsert: true },
  );
  return !before || before.revision < revision;
}
