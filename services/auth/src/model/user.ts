import type { EventData } from '@filmhold/contracts/events';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';

export interface StoredUser {
  _id: string;
  email: string;
  fname: string;
  lname: string;
  /** Null for an account that was made an admin before its owner had chosen a password. */
  passwordHash: string | null;
  verifiedAt: Date | null;
  admin: boolean;
  suspended?: boolean;
  /** Digests of the device cookies of browsers that have logged in. */
  devices: string[];
  createdAt: Date;
  loggedInAt?: Date;
  revision: number;
}

/** What the other services are told of a user. */
export type Account = Pick<StoredUser, '_id' | 'email' | 'fname' | 'lname' | 'admin' | 'revision'>;

export function userNotFound(): Refusal {
  return notFound('Brugeren blev ikke fundet.');
}

export function subjectOf({ _id, revision }: Account): { id: string; revision: number } {
  return { id: _id, revision };
}

export function accountOf({ _id, email, fname, lname, admin }: Account): EventData<'user.registered'> {
  return { userId: _id, email, fname, lname, admin };
}
