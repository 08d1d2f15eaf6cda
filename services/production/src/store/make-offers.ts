import { randomBytes } from 'node:crypto';
import type { Identity } from '@filmhold/contracts/common/identity';
import * as pages from '@filmhold/contracts/production/pages';
import { type RoleId, roleLabel } from '@filmhold/contracts/production/roles';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { encryptForMail } from '@filmhold/service-kit/mail-encryption';
import { conflict, invalid } from '@filmhold/service-kit/refusal';
import type { Deps } from '../deps.ts';
import { anySpellingOf } from '../model/address.ts';
import { defaultTerms, withGiven } from '../model/hire.ts';
import {
  mailTargetOf,
  offerEventData,
  offerExpiry,
  offerSubject,
  openAt,
  type StoredOffer,
  type WantedOffer,
} from '../model/offer.ts';
import { placeOf } from '../model/plan.ts';
import { personOf, positionIn, type StoredProduction } from '../model/production.ts';
import { isOwnerSuspended, takesOffers } from '../model/status.ts';
import { isContested } from '../model/views/offer.ts';
import { endOffers } from './end-offers.ts';
import { notifyOfBooking } from './notify-managers.ts';
import { addresseeOf } from './offer-addressee.ts';
import { saveProduction } from './save-production.ts';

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
  const openCount = await deps.offers.countDocuments({ productionId, role, ...openAt(deps.now()) }, { session });
  const sealKey = deps.settings.SEAL_PUBLIC_KEY?.[0];
  await emit('offer.made', offerSubject(offer), {
    ...offerEventData(production, offer),
    to,
    terms,
    message,
    place: placeOf(production),
    contested: isContested(production, role, openCount),
    expiresAt: offer.expiresAt.toISOString(),
    sealed: sealKey && { token: await encryptForMail(token, sealKey), key: await encryptForMail(key, sealKey) },
  });
}

export async function makeOffers<Many extends WantedOffer[]>(
  deps: Deps,
  transaction: Transaction,
  { user, production: before }: { user: Identity; production: StoredProduction },
  wanted: [...Many],
): Promise<{ [Index in keyof Many]: StoredOffer }> {
  // Saved, so that a hire that fills a position at the same time sees these offers.
  const production = await saveProduction(deps, transaction, before, { ...before, holdsApplications: true });
  if (isOwnerSuspended(production)) {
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
    await deps.offers.insertOne(offer, { session: transaction.session });
    offers.push(offer);
  }
  // After them all, so that each can say whether it has rivals.
  for (const offer of offers) await announce(deps, transaction, production, offer);
  await notifyOfBooking(
    transaction,
    production,
    offers.map(({ userId }) => userId),
  );
  return offers as { [Index in keyof Many]: StoredOffer };
}
