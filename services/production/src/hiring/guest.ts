import * as pages from '@filmhold/contracts/production/pages';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Terms } from '@filmhold/contracts/production/terms';
import { guestAddressId } from '@filmhold/service-kit/address-id';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { Person } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { collection, readOnly } from '../shared/collection.ts';
import { createHook } from '../shared/hooks.ts';
import type { Absence } from './absence.ts';

/** A guest is on a crew, but has no account. The calls know their id as `memberId`. */
export interface StoredGuest {
  _id: string;
  productionId: string;
  role: RoleId;
  name: string;
  /** This is usually a phone number, as it was typed. */
  contactinfo: string;
  email?: string;
  /** This is the same for every spelling of the address. */
  addressId?: string;
  terms: Terms;
  /**
   * The guest's link holds this token. It is stored in the clear, since managers can ask for the link again. A guest who
   * has had their details removed has none.
   */
  token?: string;
  /** This manager added the guest, or their address. It is absent if that is not known, or has been erased with the guest's details. */
  addedBy?: Person;
  absence?: Absence;
  confirmedNoticeIds?: string[];
}

export const guestsOf = collection<StoredGuest>('crew_members');
export const readGuests = readOnly(guestsOf);

/** This hook runs when a production has new guests, or their days change. `readdressedId` has just got another address. */
export const guestsChanged = createHook<[transaction: Transaction, productionId: string, readdressedId?: string]>();

export const guestNotFound = (): Refusal => notFound('Personen blev ikke fundet på holdet.');

export function addressFields(email: string | null | undefined): Pick<StoredGuest, 'email' | 'addressId'> {
  return email ? { email, addressId: guestAddressId(email) } : { email: undefined, addressId: undefined };
}

export const guestLink = ({ settings }: Deps, token: string): string =>
  `${settings.PUBLIC_URL}${pages.guest}?token=${token}`;
