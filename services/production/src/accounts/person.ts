import { fullName, type Identity } from '@filmhold/contracts/common/identity';
import type { EventData } from '@filmhold/contracts/events';

export interface Person {
  userId: string;
  name: string;
}

export function personOf(user: Identity): Person {
  return { userId: user.id, name: fullName(user) };
}

/** The address is present if auth still knew it. Some data, such as an invitation, is stored by address alone. */
export type ErasedUser = EventData<'user.deleted'>;
