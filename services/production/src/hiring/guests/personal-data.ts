import { type Addressed, provenAddress } from '@filmhold/contracts/common/identity';
import { guestAddressId } from '@filmhold/service-kit/address-id';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { ERASED_NAME } from '@filmhold/service-kit/erasure/tombstones';
import { eraseFromOutbox } from '@filmhold/service-kit/events/outbox';
import type { Route } from '@filmhold/service-kit/route';
import type { Command } from '@filmhold/service-kit/service';
import type { Filter } from 'mongodb';
import type { ErasedUser, Person } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { lockProduction, notifyManagers, productionEventData, subjectOf } from '../../postings/index.ts';
import { WITHOUT_MESSAGE } from '../absence.ts';
import { offersOf } from '../offer.ts';
import { guestsOf, type StoredGuest } from '../guest.ts';
import { hasWorkLeft } from '../hire-records.ts';
import { type GuestCase, inGuestsTurn, loadGuest } from './load-guest.ts';
import { voidGuestMails } from './tell-guests.ts';

const NAMELESS = 'Gæst uden navn';

/** The place stays taken, because someone who wants no record here has not thereby left the crew. */
async function eraseDetails(deps: Deps, transaction: Transaction, { guest, production }: GuestCase): Promise<void> {
  const { session, emit } = transaction;
  const { _id, productionId, role, terms } = guest;
  const absence = guest.absence && { ...guest.absence, message: undefined, byId: undefined };
  const bare = { productionId, role, name: NAMELESS, contactinfo: '', terms, absence };
  await guestsOf(deps).replaceOne({ _id }, bare, { session });
  await offersOf(deps).deleteMany({ productionId, memberId: _id }, { session });
  await eraseFromOutbox(deps.db, session, [_id]);
  await voidGuestMails(transaction, [guest]);
  await notifyManagers(transaction, production);
  const erased = { ...productionEventData(production), memberId: _id, role, hasWorkLeft: hasWorkLeft(deps, terms) };
  await emit('guest.erased', subjectOf(production), erased);
}

/** Resolves to how many guests still had details. */
async function eraseMatching(deps: Deps, transaction: Transaction, filter: Filter<StoredGuest>): Promise<number> {
  const guests = await guestsOf(deps)
    .find({ ...filter, token: { $exists: true } }, { session: transaction.session })
    .toArray();
  for (const guest of guests) {
    await eraseDetails(deps, transaction, {
      guest,
      production: await lockProduction(deps, transaction, guest.productionId),
    });
  }
  return guests.length;
}

/** A restore gives this the ids on record. An operator gives it the address of a guest who has lost their link. */
export const eraseGuestsCommand: Command<Deps> = {
  usage: '<email or id> ...',
  async run(deps, given) {
    const addressIds = given.filter((each) => each.includes('@')).map(guestAddressId);
    const filter = { $or: [{ _id: { $in: given } }, { addressId: { $in: addressIds } }] };
    return `Guests erased: ${await deps.transact((transaction) => eraseMatching(deps, transaction, filter))}`;
  },
};

export const eraseOwnDetails: Route<Deps, 'POST /api/guest/erasure'> = async (deps, { body, commit }) =>
  inGuestsTurn(deps, commit, (await loadGuest(deps, body.token)).guest, async (transaction, found) => {
    await eraseDetails(deps, transaction, found);
    return { message: 'Dit navn og dine kontaktoplysninger er fjernet, og linket virker ikke længere.' };
  });

/** A user's export holds their places as a guest, found by their proven address. The links are left out. */
export async function exportFromGuests(deps: Deps, user: Addressed): Promise<object> {
  const address = provenAddress(user);
  const options = { projection: { token: 0, addressId: 0, 'addedBy.userId': 0, 'absence.byId': 0 } };
  return {
    asGuest: address
      ? await guestsOf(deps)
          .find({ addressId: guestAddressId(address) }, options)
          .toArray()
      : [],
    guestsAdded: await guestsOf(deps)
      .find({ 'addedBy.userId': user.id }, { projection: { productionId: 1, role: 1, terms: 1 } })
      .toArray(),
    writtenOnGuestsAbsence: await guestsOf(deps).distinct('absence.message', { 'absence.byId': user.id }),
  };
}

export async function renameInGuests(deps: Deps, { session }: Transaction, { userId, name }: Person): Promise<void> {
  await guestsOf(deps).updateMany({ 'addedBy.userId': userId }, { $set: { 'addedBy.name': name } }, { session });
}

export async function eraseFromGuests(
  deps: Deps,
  transaction: Transaction,
  { userId, email }: ErasedUser,
): Promise<void> {
  const options = { session: transaction.session };
  await renameInGuests(deps, transaction, { userId, name: ERASED_NAME });
  await guestsOf(deps).updateMany({ 'absence.byId': userId }, WITHOUT_MESSAGE, options);
  if (email) await eraseMatching(deps, transaction, { addressId: guestAddressId(email) });
}
