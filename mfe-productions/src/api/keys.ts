import type { Production } from '@filmhold/contracts/production/replies/production';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import type { QueryKey } from '@tanstack/react-query';

/** Polling covers a live stream that is down, and changes that it does not announce, such as another's hire. */
export const POLL_MS = 30_000;

export type Subject = Pick<Production, 'id' | 'canManage'>;

/** Managers and crew hear of the same change through different kinds of live update, so their keys begin differently. */
export function bookingKey({ id, canManage }: Subject, part: string): QueryKey {
  return [...(canManage ? sharedQueryKeys.ownProductions : sharedQueryKeys.ownApplications), part, id];
}
