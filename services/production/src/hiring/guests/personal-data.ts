import { type Addressed, provenAddress } from '@filmhold/contracts/common/identity';
import { guestAddressId } from '@filmhold/service-kit/address-id';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { ERASED_NAME } from '@filmhold/service-kit/erasure/tombstones';
import { eraseFromOutbox } from '@filmhold/service-kit/events/outbox';
import type { Route } from '@filmhold/service-kit/route';
import type { ErasedUser, Person } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { lockProduction, notifyManagers, productionEventData, subjectOf } from '../../postings/index.ts';
import { WITHOUT_MESSAGE } from '../absence.ts';
import { offersOf } from '../offer.ts';
import { guestsOf } from '../guest.ts';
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
  if (hasWorkLeft(deps, terms))
    await emit('guest.erased', subjectOf(production), { ...productionEventData(production), role });
}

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
  if (!email) return;
  for (const guest of await guestsOf(deps)
    .find({ addressId: guestAddressId(email) }, options)
    .toArray()) {
    await eraseDetails(deps, transaction, {
      guest,
      production: await lockProduction(deps, transaction, guest.productionId),
    });
  }
}
