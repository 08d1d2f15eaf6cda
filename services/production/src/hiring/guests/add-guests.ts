import type { Body } from '@filmhold/contracts/calls';
import { positionTerms } from '@filmhold/contracts/production/terms';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Route } from '@filmhold/service-kit/route';
import { type Person, personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import {
  assertIsCurrent,
  inManagersTurn,
  markAsHoldingApplications,
  notifyManagers,
  type StoredProduction,
} from '../../postings/index.ts';
import { newSecret } from '../../shared/secret.ts';
import { assertCanBeBooked, loadPlaces } from '../life-cycle/places.ts';
import { settlePlaces } from '../life-cycle/settle-places.ts';
import { withGiven } from '../given-terms.ts';
import { assertMayBeMailed, withinGuestLimit } from './guest-limits.ts';
import { addressFields, guestsChanged, guestsOf, type StoredGuest } from '../guest.ts';
import { tellGuests } from './tell-guests.ts';

export type WantedGuest = Body<'POST /api/production/:id/crew'>;

export interface AddedGuests {
  production: StoredProduction;
  guests: StoredGuest[];
  /** This many of them are not mailed their link. */
  untold: number;
}

export function contactinfoOf({ phone, contactinfo }: Pick<WantedGuest, 'phone' | 'contactinfo'>): string {
  return [...new Set([phone, contactinfo])].filter(Boolean).join(', ');
}

export function newGuest(production: StoredProduction, addedBy: Person, wanted: WantedGuest): StoredGuest {
  const { role, name, email, version } = wanted;
  assertIsCurrent(production, version);
  return {
    _id: newId(),
    productionId: production._id,
    role,
    name,
    contactinfo: contactinfoOf(wanted),
    ...addressFields(email),
    terms: withGiven(positionTerms(production, role), wanted),
    token: newSecret(),
    addedBy,
  };
}

/** Puts guests who have been found a place on the crew, and mails them their links. */
export async function storeGuests(
  deps: Deps,
  transaction: Transaction,
  before: StoredProduction,
  guests: StoredGuest[],
): Promise<AddedGuests> {
  await guestsOf(deps).insertMany(guests, { session: transaction.session });
  await assertMayBeMailed(deps, transaction, before, guests);
  const joined = guests.map(({ role, terms }) => ({ role, days: terms.days }));
  const holding = await markAsHoldingApplications(deps, transaction, before);
  const roles = joined.map(({ role }) => role);
  const production = await settlePlaces(deps, transaction, holding, roles, { joined });
  await guestsChanged(deps, transaction, production._id);
  await notifyManagers(transaction, production);
  return { production, guests, untold: await tellGuests(deps, transaction, production, 'added', guests) };
}

/** Books all of these people in the places that the production has, or none. The caller must hold its lock. */
export async function addGuests(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  addedBy: Person,
  wanted: WantedGuest[],
): Promise<AddedGuests> {
  const guests = wanted.map((each) => newGuest(production, addedBy, each));
  const roles = guests.map(({ role }) => role);
  const places = await loadPlaces(deps, transaction.session, production._id, roles);
  for (const { _id, role, terms } of guests) {
    assertCanBeBooked(production, role, terms.days, places);
    places.push({ _id, role, days: terms.days });
  }
  return storeGuests(deps, transaction, production, guests);
}

/** The message names no one, because a copy of it is kept for a repeated request. */
export function describeAdded({ guests: { length }, untold }: AddedGuests): string {
  if (length === 1)
    return `Gæsten er på holdet${untold > 0 ? ', men får ingen mails. Send selv linket.' : ' og får sit link på mail.'}`;
  const mailed = length > untold ? ` ${length - untold} får deres link på mail.` : '';
  return `${length} er sat på holdet.${mailed}${untold > 0 ? ` ${untold} får ingen mails, så send selv linket.` : ''}`;
}

export const addGuest: Route<Deps, 'POST /api/production/:id/crew'> = (deps, incoming) => {
  const { user, body } = incoming;
  return withinGuestLimit(incoming, [body], () =>
    inManagersTurn(deps, incoming, async (transaction, production) => {
      const added = await addGuests(deps, transaction, production, personOf(user), [body]);
      return { memberId: added.guests[0]?._id ?? '', message: describeAdded(added) };
    }),
  );
};
