import type { Body } from '@filmhold/contracts/calls';
import { addressKey } from '@filmhold/contracts/common/address-key';
import { type Day, dayOf, endOfDay, startOfDay } from '@filmhold/contracts/common/days';
import { type Addressed, type Identity, provenAddress } from '@filmhold/contracts/common/identity';
import type { EventData } from '@filmhold/contracts/events';
import type { OfferStatus } from '@filmhold/contracts/production/labels';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Terms } from '@filmhold/contracts/production/terms';
import { digest } from '@filmhold/service-kit/digest';
import { conflict, invalid, notFound, type Refusal } from '@filmhold/service-kit/refusal';
import { after, DAY } from '@filmhold/service-kit/time';
import type { Filter } from 'mongodb';
import type { Person } from '../accounts/index.ts';
import { productionEventData, type StoredProduction } from '../postings/index.ts';
import { anySpellingOf, isSameAddress } from '../shared/address.ts';
import { collection, readOnly } from '../shared/collection.ts';

const OFFER_TTL_MS = 7 * DAY;

export type WantedOffer = Body<'POST /api/production/:id/offers'>;

export interface StoredOffer {
  _id: string;
  productionId: string;
  role: RoleId;
  sender: Person;
  /** An offer to an address, or as a link, gets a user when someone accepts it or talks about it. */
  userId?: string;
  email?: string;
  /** The managers know the addressee by this name. */
  name: string;
  terms: Terms;
  /** Edits of the production have since changed the terms to these. They are proposed once the offer is accepted. */
  changedTerms?: Terms;
  message?: string;
  /** The offer's link holds this token. It is stored in the clear, since managers can ask for the link again. */
  token: string;
  /**
   * Only the mailed link holds this key. Managers know the token, and must not be able to refuse offers for someone.
   */
  key: string;
  /** The offer was not mailed, because its address refuses offers. The managers must not learn that. */
  unsent?: true;
  status: OfferStatus;
  applicationId?: string;
  /** This guest has accepted it without an account. */
  memberId?: string;
  answer?: { message: string; byId?: string };
  createdAt: Date;
  expiresAt: Date;
}

export const offersOf = collection<StoredOffer>('offers');
export const readOffers = readOnly(offersOf);

/** A refusal marks someone who wants no offers. Its id is a user's id, or an `addressId`. */
export interface OfferRefusal {
  _id: string;
}

export const offerRefusalsOf = collection<OfferRefusal>('offer_refusals');
export const readOfferRefusals = readOnly(offerRefusalsOf);

/** The id is a digest, so that the address itself is not stored. */
export const addressId = (email: string): string => digest(addressKey(email));

export function refusalIdsOf(user: Addressed): string[] {
  const address = provenAddress(user);
  return address ? [user.id, addressId(address)] : [user.id];
}

export function offerNotFound(): Refusal {
  return notFound('Tilbuddet blev ikke fundet.');
}

const whyClosed: Record<Exclude<OfferStatus, 'open'>, string> = {
  accepted: 'Der er allerede sagt ja til tilbuddet.',
  declined: 'Der er allerede sagt nej til tilbuddet.',
  withdrawn: 'Tilbuddet er trukket tilbage.',
  expired: 'Tilbuddet er udløbet.',
  lost: 'Stillingen er besat eller lukket, så tilbuddet gælder ikke længere.',
};

export function offerIsClosed(status: keyof typeof whyClosed): Refusal {
  return conflict('offer_closed', whyClosed[status]);
}

/** An offer counts as expired at once. A timer then stores that, and tells the managers. */
export function currentStatus({ status, expiresAt }: StoredOffer, now: Date): OfferStatus {
  return status === 'open' && expiresAt <= now ? 'expired' : status;
}

export const openAt = (now: Date): Filter<StoredOffer> => ({ status: 'open', expiresAt: { $gt: now } });

export const expiredAt = (now: Date): Filter<StoredOffer> => ({ status: 'open', expiresAt: { $lte: now } });

export function offersTo(user: Addressed): Filter<StoredOffer> {
  return { $or: [{ userId: user.id }, { email: anySpellingOf(provenAddress(user)), userId: { $exists: false } }] };
}

export function isAddressee({ userId, email }: StoredOffer, user: Addressed): boolean {
  return userId ? userId === user.id : isSameAddress(email, provenAddress(user));
}

/** The offer would be the user's, if they proved their address. */
export function awaitsProof(offer: StoredOffer, user: Addressed): boolean {
  return !isAddressee(offer, user) && isAddressee(offer, { ...user, unproven: undefined });
}

/** An offer that was made as a bare link goes to the first member who takes it. */
export function mayTake(offer: StoredOffer, user: Identity): boolean {
  return isAddressee(offer, user) || (!offer.userId && !offer.email);
}

/** The two are compared as digests, so that the time that it takes says nothing about the secret. */
export const isSecret = (secret: string, given: string | null | undefined): boolean =>
  digest(secret) === digest(given ?? '');

/** By default an offer expires before its first day, so that no one says yes to a day that has begun without them. */
function defaultExpiry([first]: Day[], now: Date): Date {
  const inAWeek = after(now, OFFER_TTL_MS);
  if (!first) return inAWeek;
  const lastChance = first > dayOf(now) ? startOfDay(first) : endOfDay(first);
  return lastChance < inAWeek ? lastChance : inAWeek;
}

/** None of the days may have passed. */
export function offerExpiry(days: Day[], given: string | undefined, now: Date): Date {
  const wanted = given ? new Date(given) : defaultExpiry(days, now);
  if (wanted <= now) throw invalid('Svarfristen er allerede overskredet. Vælg en senere.', 'expiresAt');
  const last = days.at(-1);
  const latest = last ? endOfDay(last) : after(now, 365 * DAY);
  return wanted < latest ? wanted : latest;
}

export function offerEventData(
  production: StoredProduction,
  { _id, role, sender }: StoredOffer,
): Omit<EventData<'offer.ended'>, 'to' | 'cause'> {
  return { ...productionEventData(production), offerId: _id, role, sender };
}

/** Returns nothing for an offer that is not mailed. */
export function mailTargetOf({ userId, email, unsent }: StoredOffer): EventData<'offer.made'>['to'] | undefined {
  if (userId) return { userId };
  return email && !unsent ? { email } : undefined;
}

/** An offer needs only two revisions, because it is made and then it ends. */
export const offerSubject = ({ _id, status }: StoredOffer): { id: string; revision: number } => ({
  id: _id,
  revision: status === 'open' ? 1 : 2,
});
