import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { collection } from '../shared/collection.ts';

export interface Suspension {
  /** The user's id. */
  _id: string;
  suspended: boolean;
  revision: number;
}

export const suspensionsOf = collection<Suspension>('suspensions');

export async function isSuspended(deps: Deps, session: ClientSession | undefined, userId: string): Promise<boolean> {
  return (await suspensionsOf(deps).findOne({ _id: userId }, { session }))?.suspended ?? false;
}

export async function suspendedAmong(deps: Deps, userIds: string[], session?: ClientSession): Promise<Set<string>> {
  return new Set(await suspensionsOf(deps).distinct('_id', { _id: { $in: userIds }, suspended: true }, { session }));
}

/** Resolves to false, and stores nothing, if a later revision has come first. */
export async function storeSuspension(deps: Deps, { session }: Transaction, suspension: Suspension): Promise<boolean> {
  const { _id, revision } = suspension;
  if (await suspensionsOf(deps).findOne({ _id, revision: { $gte: revision } }, { session })) return false;
  await suspensionsOf(deps).replaceOne({ _id }, suspension, { session, upsert: true });
  return true;
}
