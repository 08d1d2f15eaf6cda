import { randomBytes } from 'node:crypto';
import { addressKey } from '@filmhold/contracts/common/address-key';
import type { Identity } from '@filmhold/contracts/common/identity';
import * as pages from '@filmhold/contracts/production/pages';
import { type RoleId, roleLabel } from '@filmhold/contracts/production/roles';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { encryptForMail } from '@filmhold/service-kit/mail-encryption';
import { conflict, invalid } from '@filmhold/service-kit/refusal';
import type { Incoming } from '@filmhold/service-kit/route';
import { DAY } from '@filmhold/service-kit/time';
import { personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { placeOf, positionIn, saveProduction, type StoredProduction, takesOffers } from '../../postings/index.ts';
import { anySpellingOf } from '../../shared/address.ts';
import { notifyOfBooking } from '../notify-pages.ts';
import { defaultTerms, withGiven } from '../terms/hire.ts';
import { addresseeOf } from './addressee.ts';
import { endOffers } from './end-offers.ts';
import { isContested } from './offer-view.ts';
import {
  mailTargetOf,
  offerEventData,
  offerExpiry,
  offersOf,
  offerSubject,
  openAt,
  type StoredOffer,
  type WantedOffer,
} from './offer.ts';

export function offerLink({ settings }: Deps, { _id, token }: StoredOffer): { offerId: string; url: string } {
  return { offerId: _id, url: `${settings.PUBLIC_URL}${pages.offer(_id)}?token=${token}` };
}

export function assertTakesOffers(production: StoredProduction, role: RoleId): void {
  if (production.producerContactInfo) throw invalid('Et eksternt opslag sætter sit hold uden for Filmhold.');
  const { hired, count } = positionIn(production, role, 'role');
  if (takesOffers(production, role)) return;
  const way = hired >= count ? 'besat. Sæt antallet op' : 'lukket. Genåbn den';
  throw conflict('position_filled', `Stillingen som ${roleLabel(role)} er ${way} først.`);
}

const newSecret = (): string => randomBytes(16).toString('base64url');

async function announce(
  deps: Deps,
  { session, emit }: Transaction,
  production: StoredProduction,
  offer: StoredOffer,
): Promise<void> {
  const to = mailTargetOf(offer);
  if (!to) return;
  const { productionId, role, terms, message, token, key } = offer;
  const openCount = await offersOf(deps).countDocuments({ productionId, role, ...openAt(deps.now()) }, { session });
  const mailKey = deps.settings.SEAL_PUBLIC_KEY?.[0];
  await emit('offer.made', offerSubject(offer), {
    ...offerEventData(production, offer),
    to,
    terms,
    message,
    place: placeOf(production),
    contested: isContested(production, role, openCount),
    expiresAt: offer.expiresAt.toISOString(),
    sealed: mailKey && { token: await encryptForMail(token, mailKey), key: await encryptForMail(key, mailKey) },
  });
}

export async function makeOffers<Many extends WantedOffer[]>(
  deps: Deps,
  transaction: Transaction,
  { user, production: before }: { user: Identity; production: StoredProduction },
  wanted: [...Many],
): Promise<{ [Index in keyof Many]: StoredOffer }> {
  // Writing the production forces a conflict with a concurrent hire, which must end these offers if it fills the
  // position.
  const production = await saveProduction(deps, transaction, before, { ...before, holdsApplications: true });
  if (production.ownerSuspended) {
    throw conflict('production_hidden', 'Produktionen er skjult lige nu, så der kan ikke sendes tilbud.');
  }
  const offers: StoredOffer[] = [];
  for (const each of wanted) {
    const { role } = each;
    assertTakesOffers(production, role);
    const terms = withGiven(defaultTerms(production, { role }), each);
    const addressee = await addresseeOf(deps, transaction, { user, production }, each);
    const { userId, email } = addressee;
    const samePerson = userId ? { userId } : email && { email: anySpellingOf(email) };
    if (samePerson) await endOffers(deps, transaction, production, { role, ...samePerson }, 'replaced');
    const offer: StoredOffer = {
      _id: newId(),
      productionId: production._id,
      role,
      sender: personOf(user),
      ...addressee,
      terms,
      message: each.message || undefined,
      token: newSecret(),
      key: newSecret(),
      status: 'open',
      createdAt: deps.now(),
      expiresAt: offerExpiry(terms, each.expiresAt, deps.now()),
    };
    await offersOf(deps).insertOne(offer, { session: transaction.session });
    offers.push(offer);
  }
  // The events come after all the offers are stored, so that each can say whether the position has more offers than
  // places.
  for (const offer of offers) await announce(deps, transaction, production, offer);
  await notifyOfBooking(
    transaction,
    production,
    offers.map(({ userId }) => userId),
  );
  return offers as { [Index in keyof Many]: StoredOffer };
}

const daily = (name: string, max: number, message: string): Limit => ({ name, max, windowMs: DAY, message });
const OFFER_LIMIT = daily('offers', 100, 'Du har sendt mange tilbud i dag.');
const ADDRESS_LIMIT = daily('offers-by-address', 30, 'Du har sendt mange tilbud til emailadresser i dag.');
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
