import type { Event } from '@filmhold/contracts/events';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { Deps } from './deps.ts';

type Moment = Pick<Event, 'subject' | 'occurredAt'>;

/** The newest that is known of an application or of a suspension, so that older news is not mailed after it. */
export interface Standing {
  /** The application's id, or the user's. */
  _id: string;
  userId: string;
  state: 'received' | 'hired' | 'declined' | 'gone' | 'suspended' | 'restored';
  revision: number;
  occurredAt: Date;
  expiresAt?: Date;
}

export function isNewerThan(standing: Standing, { subject, occurredAt }: Moment): boolean {
  return (standing.revision - subject.revision || standing.occurredAt.getTime() - Date.parse(occurredAt)) > 0;
}

/** Resolves to what stood before, or to `outdated` if a newer event or the user's erasure has come first. */
export async function advance(
  { db, standings }: Deps,
  { session }: Transaction,
  event: Moment,
  { _id, ...news }: Omit<Standing, 'revision' | 'occurredAt'>,
): Promise<Standing['state'] | 'outdated' | undefined> {
  const known = await standings.findOne({ _id }, { session });
  if ((known && isNewerThan(known, event)) || (await isErased(db, news.userId, session))) return 'outdated';
  const moment = { revision: event.subject.revision, occurredAt: new Date(event.occurredAt) };
  await standings.replaceOne({ _id }, { ...news, ...moment }, { upsert: true, session });
  return known?.state;
}

export async function isSuspended({ standings }: Deps, userId: string): Promise<boolean> {
  return (await standings.findOne({ _id: userId }))?.state === 'suspended';
}
