import type { Transaction } from '@filmhold/service-kit/database/transact';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import { after, DAY } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { colleagueStateId, type EventOrder, isNewerThan, type LastKnownState } from '../model/last-known-state.ts';

/** Far longer than an event or a mail can be delayed. */
const STATE_LIFETIME_MS = 180 * DAY;

export function stateExpiry({ now }: Deps): Date {
  return after(now(), STATE_LIFETIME_MS);
}

/** Resolves to the previous state. Stores nothing and gives `outdated` if a newer event or an erasure came first. */
export async function recordState(
  { db, lastKnownStates }: Deps,
  { session }: Transaction,
  event: EventOrder,
  { _id, ...fields }: Omit<LastKnownState, 'revision' | 'occurredAt'>,
): Promise<LastKnownState['state'] | 'outdated' | undefined> {
  const known = await lastKnownStates.findOne({ _id }, { session });
  if ((known && isNewerThan(known, event)) || (await isErased(db, fields.userId, session))) return 'outdated';
  const order = { revision: event.subject.revision, occurredAt: new Date(event.occurredAt) };
  await lastKnownStates.replaceOne({ _id }, { ...fields, ...order }, { upsert: true, session });
  return known?.state;
}

export async function isSuspended({ lastKnownStates }: Deps, userId: string): Promise<boolean> {
  return (await lastKnownStates.findOne({ _id: userId }))?.state === 'suspended';
}

/** Leaves out the items about a production that the user has been removed from. */
export async function stillManagedBy<Item extends { productionId: string }>(
  { lastKnownStates }: Deps,
  userId: string,
  items: Item[],
): Promise<Item[]> {
  const removed = await lastKnownStates.distinct('_id', { userId, state: 'removed' });
  return items.filter(({ productionId }) => !removed.includes(colleagueStateId(productionId, userId)));
}
