import { ERASED_NAME } from '@filmhold/service-kit/erasure/tombstones';

/** The only place where a name is kept. Conversations hold ids. */
export interface StoredPerson {
  _id: string;
  name: string;
  /** The account's revision, or 0 for a name that came from the production service. */
  revision: number;
  blockedIds: string[];
  /** What `blocks.changed` last said. Absent until it has been published. */
  publishedBlocks?: { blockedIds: string[]; revision: number };
}

export interface Person {
  userId: string;
  name: string;
}

/** Apart from the person, since it may be heard of before their name is. */
export interface StoredSuspension {
  /** The user's id. */
  _id: string;
  suspended: boolean;
  /** The account's revision. */
  revision: number;
}

export type People = ReadonlyMap<string, StoredPerson & { suspended: boolean }>;

export function personIn(people: People, userId: string): Person {
  return { userId, name: people.get(userId)?.name ?? ERASED_NAME };
}
