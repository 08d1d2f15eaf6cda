import { addressKey } from '@filmhold/contracts/common/address-key';
import { dayOf } from '@filmhold/contracts/common/days';
import type { Identity } from '@filmhold/contracts/common/identity';
import * as maxCount from '@filmhold/contracts/production/max-count';
import * as pages from '@filmhold/contracts/production/pages';
import { positionTerms, type Terms } from '@filmhold/contracts/production/terms';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { encryptForMail } from '@filmhold/service-kit/mail-encryption';
import { conflict, invalid } from '@filmhold/service-kit/refusal';
import type { Incoming } from '@filmhold/service-kit/route';
import { DAY } from '@filmhold/service-kit/time';
import { personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { assertIsCurrent, markAsHoldingApplications, placeOf, type StoredProduction } from '../../postings/index.ts';
import { anySpellingOf } from '../../shared/address.ts';
import { newSecret } from '../../shared/secret.ts';
import { endOffers } from '../life-cycle/end-offers.ts';
import { assertCanBeBooked, loadPlaces } from '../life-cycle/places.ts';
import { notifyOfBooking } from '../notify-pages.ts';
import {
  mailTargetOf,
  offerEventData,
  offerExpiry,
  offersOf,
  offerSubject,
  openAt,
  type StoredOffer,
  type WantedOffer,
} from '../offer.ts';
import { withGiven } from '../given-terms.ts';
import { addresseeOf } from './addressee.ts';
import { findContested } from './contested.ts';

export function offerLink({ settings }: Deps, { _id, token }: StoredOffer): { offerId: string; url: string } {
  return { offerId: _id, url: `${settings.PUBLIC_URL}${pages.offer(_id)}?token=${token}` };
}

async function announce(
  deps: Deps,
  { emit }: Transaction,
  production: StoredProduction,
  offer: StoredOffer,
  contested: boolean,
): Promise<void> {
  const to = mailTargetOf(offer);
  if (!to) return;
  const { terms, message, token, key } = offer;
  const mailKey = deps.settings.SEAL_PUBLIC_KEY?.[0];
  await emit('offer.made', offerSubject(offer), {
    ...offerEventData(production, offer),
    to,
    terms,
    message,
    place: placeOf(production),
    contested,
    expiresAt: offer.expiresAt.toISOString(),
    sealed: mailKey && { token: await encryptForMail(token, mailKey), key: await encryptForMail(key, mailKey) },
  });
}

/** An offer is for work that is still to come. */
function termsToOffer(production: StoredProduction, wanted: WantedOffer, now: Date): Terms {
  const { days, pay } = withGiven(positionTerms(production, wanted.role), wanted);
  const toCome = days.filter((day) => day >= dayOf(now));
  if (days.length > 0 && toCome.length === 0)
    throw invalid('Dagene er passeret. Vælg mindst én dag, der ikke er.', 'days');
  return { days: toCome, pay };
}

/** Stores an offer in place of those that are open to the same person. A talk about those goes on about the new one. */
async function storeOffer(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  fresh: StoredOffer,
): Promise<StoredOffer> {
  const { session } = transaction;
  const { _id, productionId, role, userId, email } = fresh;
  const samePerson = userId ? { role, userId } : email ? { role, email: anySpellingOf(email) } : undefined;
  const talk =
    samePerson &&
    (await offersOf(deps).findOne(
      { productionId, ...samePerson, ...openAt(deps.now()), applicationId: { $exists: true } },
      { session },
    ));
  const offer = talk ? { ...fresh, userId: talk.userId, name: talk.name, applicationId: talk.applicationId } : fresh;
  await offersOf(deps).insertOne(offer, { session });
  if (samePerson) await endOffers(deps, transaction, production, { ...samePerson, _id: { $ne: _id } }, 'replaced');
  return offer;
}

/** Makes all of these offers, or none. The caller must hold the production's lock. */
export async function makeOffers<Many extends WantedOffer[]>(
  deps: Deps,
  transaction: Transaction,
  { user, production: before }: { user: Identity; production: StoredProduction },
  wanted: [...Many],
): Promise<{ [Index in keyof Many]: StoredOffer }> {
  const { session } = transaction;
  const production = await markAsHoldingApplications(deps, transaction, before);
  if (production.ownerSuspended) {
    throw conflict('production_hidden', 'Produktionen er skjult lige nu, så der kan ikke sendes tilbud.');
  }

  const places = await loadPlaces(
    deps,
    session,
    production._id,
    wanted.map(({ role }) => role),
  );
  const offers: StoredOffer[] = [];
  for (const each of wanted) {
    const { role } = each;
    assertIsCurrent(production, each.version);
    const terms = termsToOffer(production, each, deps.now());
    assertCanBeBooked(production, role, terms.days, places);
    const offer: StoredOffer = {
      _id: newId(),
      productionId: production._id,
      role,
      sender: personOf(user),
      ...(await addresseeOf(deps, transaction, { user, production }, each)),
      terms,
      message: each.message || undefined,
      token: newSecret(),
      key: newSecret(),
      status: 'open',
      createdAt: deps.now(),
      expiresAt: offerExpiry(terms.days, each.expiresAt, deps.now()),
    };
    offers.push(await storeOffer(deps, transaction, production, offer));
  }

  // The events come after all the offers are stored, so that each can say whether others compete for its place.
  const contestedIds = await findContested(deps, production, offers, session);
  for (const offer of offers) await announce(deps, transaction, production, offer, contestedIds.has(offer._id));
  await notifyOfBooking(
    transaction,
    production,
    offers.map(({ userId }) => userId),
  );
  return offers as { [Index in keyof Many]: StoredOffer };
}

const daily = (name: string, max: number, message: string): Limit => ({ name, max, windowMs: DAY, message });
const OFFER_LIMIT = daily('offers', 100, 'Du har sendt mange tilbud i dag.');
const ADDRESS_LIMIT = daily(
  'offers-by-address',
  maxCount.offersByAddress,
  'Du har sendt mange tilbud til emailadresser i dag.',
);
const PERSON_LIMIT = daily('offers-to-one', 3, 'Du har sendt flere tilbud til den samme person i dag.');

/** Counts the offers against their limits, unless `work` fails. */
export async function withinOfferLimits<Made>(
  { user, limit }: Pick<Incoming<'GET /api/offers'>, 'user' | 'limit'>,
  wanted: WantedOffer[],
  work: () => Promise<Made>,
): Promise<Made> {
  const uses = [];
  try {
    for (const { userId, email } of wanted) {
      const person = userId ?? (email && addressKey(email));
      uses.push(await limit(OFFER_LIMIT, user.id));
      if (email) uses.push(await limit(ADDRESS_LIMIT, user.id));
      if (person) uses.push(await limit(PERSON_LIMIT, `${user.id} ${person}`));
    }
    return await work();
  } catch (error) {
    for (const use of uses) void use.giveBack();
    throw error;
  }
}
