import type { Transaction } from '@filmhold/service-kit/database/transact';
import { forbidden, notLoggedIn } from '@filmhold/service-kit/refusal';
import type { Result } from '@filmhold/service-kit/route';
import { loadBlocks } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { isBlockedFrom } from '../../postings/index.ts';
import { guestLink, guestsOf, type StoredGuest } from '../guest.ts';
import { newGuest, storeGuests } from '../guests/add-guests.ts';
import { answerEvent } from '../life-cycle/end-offers.ts';
import { assertHasPlace, loadPlaces, roomIn } from '../life-cycle/places.ts';
import { currentStatus, offerIsClosed, offersOf } from '../offer.ts';
import type { Answering } from './answers.ts';

/** A link may have been sent to several, so only someone who gives the same name and number gets the guest's page again. */
async function earlierGuest(
  deps: Deps,
  { session }: Transaction,
  { offer, body }: Answering,
): Promise<StoredGuest | null> {
  if (!offer.memberId) return null;
  return guestsOf(deps).findOne({ _id: offer.memberId, name: body.name, contactinfo: body.contactinfo }, { session });
}

/** A guest's days move without a question, so they get the days that edits have given the offer, at the pay that was offered. */
async function joinCrew(
  deps: Deps,
  transaction: Transaction,
  { offer, production, body }: Answering,
): Promise<StoredGuest> {
  const { session, emitAll } = transaction;
  const { _id, role, email, sender, terms, changedTerms = terms } = offer;
  const { name, contactinfo, message } = body;
  const { days } = changedTerms;
  assertHasPlace(role, days, roomIn(production, role, await loadPlaces(deps, session, production._id, [role])));

  const guest = newGuest(production, sender, { role, name, email, phone: '', contactinfo, days, pay: terms.pay });
  const accepted = {
    ...offer,
    status: 'accepted',
    name,
    memberId: guest._id,
    answer: message ? { message } : undefined,
  } as const;
  await offersOf(deps).replaceOne({ _id }, accepted, { session });
  await storeGuests(deps, transaction, production, [guest]);
  await emitAll('offer.answered', [answerEvent(production, accepted, 'accepted')]);
  return guest;
}

/** `accountId` is the account that has the offer's address, so that a block holds without a login too. */
export async function acceptAsGuest(
  deps: Deps,
  transaction: Transaction,
  answering: Answering,
  accountId: string | undefined,
): Promise<Pick<Result<'POST /api/offers/:id/answer'>, 'memberId' | 'url'>> {
  const { offer, production } = answering;
  if (offer.userId) throw notLoggedIn();
  if (accountId && isBlockedFrom(production, accountId, await loadBlocks(deps, [accountId], transaction.session))) {
    throw forbidden('Du kan ikke tage imod tilbud fra denne produktion.', 'blocked');
  }
  const status = currentStatus(offer, deps.now());
  const guest = await (status === 'open' ? joinCrew : earlierGuest)(deps, transaction, answering);
  if (!guest?.token) throw offerIsClosed(status === 'open' ? 'accepted' : status);
  return { memberId: guest._id, url: guestLink(deps, guest.token) };
}
