import { addressKey } from '@filmhold/contracts/common/address-key';
import { withoutInvisibles } from '@filmhold/contracts/common/invisible';
import type { EventData } from '@filmhold/contracts/events';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { SecondFactor } from './second-factor.ts';

const MAX_DEVICES = 20;

export interface StoredUser {
  _id: string;
  email: string;
  /**
   * The address as `emailKeyOf` gives it. It is unique, so that two spellings cannot sign up at once. A migration has found
   * some addresses with several accounts, and the further ones have a space and their id after the key.
   */
  emailKey: string;
  fname: string;
  lname: string;
  /** Null for an account that was made an admin before its owner had chosen a password. */
  passwordHash: string | null;
  verifiedAt: Date | null;
  /**
   * Present from the verification until one browser has both opened the link and logged in, since the one who opens it
   * may not be the one who chose the password. It holds the digests of the device cookies that have opened it.
   */
  unproven?: { openedBy: string[] };
  admin: boolean;
  suspended?: boolean;
  /** The page that the sign-up began on. It is kept until the first login. */
  redirectTo?: string;
  /** Digests of the device cookies of browsers that have logged in. */
  devices: string[];
  secondFactor?: SecondFactor;
  createdAt: Date;
  loggedInAt?: Date;
  revision: number;
}

/** What the other services are told of a user. */
export type Account = Pick<StoredUser, '_id' | 'email' | 'fname' | 'lname' | 'admin' | 'revision'>;

/** The key is equal for all spellings of an address, also one with invisible characters in it. */
export function emailKeyOf(email: string): string {
  return addressKey(withoutInvisibles(email));
}

export const isProven = ({ verifiedAt, unproven }: StoredUser): boolean => verifiedAt !== null && !unproven;

export function withDevice(devices: string[], newest: string): string[] {
  return [...new Set([newest, ...devices])].slice(0, MAX_DEVICES);
}

export function userNotFound(): Refusal {
  return notFound('Brugeren blev ikke fundet.');
}

export function subjectOf({ _id, revision }: Account): { id: string; revision: number } {
  return { id: _id, revision };
}

export function accountOf({ _id, email, fname, lname, admin }: Account): EventData<'user.registered'> {
  return { userId: _id, email, fname, lname, admin };
}
