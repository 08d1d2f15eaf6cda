import { ERASED_NAME, isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';

/** The only place where a name is kept. Conversations hold ids. */
export interface StoredPerson {
  _id: string;
  name: string;
  /** The account's, or 0 for a name that came by way of production. */
  revision: number;
  blockedIds: string[];
}

export interface Person {
  userId: string;
  name: string;
}

export type People = ReadonlyMap<string, StoredPerson>;

export async function loadPeople({ people }: Deps, userIds: string[], session?: ClientSession): Promise<People> {
  const found = await people.find({ _id: { $in: [...new Set(userIds)] } }, { session }).toArray();
  return new Map(found.map((person) => [person._id, person]));
}

export function personIn(people: People, userId: string): Person {
  return { userId, name: people.get(userId)?.name ?? ERASED_NAME };
}

/** Keeps the name of someone new. False if they have been erased. */
export async function meet({ db, people }: Deps, session: ClientSession, { userId, name }: Person): Promise<boolean> {
  if (await isErased(db, userId, session)) return false;
  const $setOnInsert = { name, revision: 0, blockedIds: [] };
  await people.updateOne({ _id: userId }, { $setOnInsert }, { session, upsert: true });
  return true;
}
