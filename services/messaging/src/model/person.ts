import { ERASED_NAME } from '@filmhold/service-kit/erasure/tombstones';

/** The only place where a name is kept. Conversations hold ids. */
export interface StoredPerson {
  _id: string;
  name: string;
  /** The account's revision, or 0 for a name that came from the production service. */
  revision: number;
  blockedIds: string[];
}

export interface Person {
  userId: string;
  name: string;
}

export type People = ReadonlyMap<string, StoredPerson>;

export function personIn(people: People, userId: string): Person {
  return { userId, name: people.get(userId)?.name ?? ERASED_NAME };
}
