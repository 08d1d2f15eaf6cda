import { fullName, type Identity } from '@filmhold/contracts/common/identity';
import type { EventData } from '@filmhold/contracts/events';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { collection } from '../shared/collection.ts';

export interface Person {
  userId: string;
  name: string;
}

export function personOf(user: Identity): Person {
  return { userId: user.id, name: fullName(user) };
}

/** The address is present if auth still knew it. Some data, such as an invitation, is stored by address alone. */
export type ErasedUser = EventData<'user.deleted'>;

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
