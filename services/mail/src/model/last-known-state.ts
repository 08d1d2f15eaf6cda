import type { Event } from '@filmhold/contracts/events';

export type EventOrder = Pick<Event, 'subject' | 'occurredAt'>;

/**
 * The newest known state of an application, a suspension or a colleague. Events can arrive out of order, and one that
 * is older than this is not mailed.
 */
export interface LastKnownState {
  /** The application's id, the user's, or a `colleagueStateId`. */
  _id: string;
  userId: string;
  state: 'received' | 'hired' | 'declined' | 'gone' | 'suspended' | 'restored' | 'joined' | 'removed';
  revision: number;
  occurredAt: Date;
  expiresAt?: Date;
}

export function colleagueStateId(productionId: string, userId: string): string {
  return `${productionId}:${userId}`;
}

export function isNewerThan(lastKnown: LastKnownState, { subject, occurredAt }: EventOrder): boolean {
  return (lastKnown.revision - subject.revision || lastKnown.occurredAt.getTime() - Date.parse(occurredAt)) > 0;
}
