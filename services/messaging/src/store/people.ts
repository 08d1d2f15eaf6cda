import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import type { People, Person } from '../model/person.ts';

export async function loadPeople(deps: Deps, userIds: string[], session?: ClientSession): Promise<People> {
  const _id = { $in: [...new Set(userIds)] };
  const found = await deps.people.find({ _id }, { session }).toArray();
  const suspensions = await deps.suspensions.find({ _id, suspended: true }, { session }).toArray();
  const suspendedIds = new Set(suspensions.map((suspension) => suspension._id));
  return new Map(found.map((person) => [person._id, { ...person, suspended: suspendedIds.has(person._id) }]));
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
