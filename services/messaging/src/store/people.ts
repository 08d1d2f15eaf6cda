import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import type { People, Person } from '../model/person.ts';

export async function loadPeople({ people }: Deps, userIds: string[], session?: ClientSession): Promise<People> {
  const found = await people.find({ _id: { $in: [...new Set(userIds)] } }, { session }).toArray();
  return new Map(found.map((person) => [person._id, person]));
}

/** Stores a person who is not known yet, and leaves a known one unchanged. False if they have been erased. */
export async function upsertPerson(
  { db, people }: Deps,
  session: ClientSession,
  { userId, name }: Person,
): Promise<boolean> {
  if (await isErased(db, userId, session)) return false;
  const $setOnInsert = { name, revision: 0, blockedIds: [] };
  await people.updateOne({ _id: userId }, { $setOnInsert }, { session, upsert: true });
  return true;
}
