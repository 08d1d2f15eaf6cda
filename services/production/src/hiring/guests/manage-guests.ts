import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import { sameTerms } from '@filmhold/contracts/production/terms';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict, type Refusal } from '@filmhold/service-kit/refusal';
import type { Incoming, Route } from '@filmhold/service-kit/route';
import { personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import {
  assertIsCurrent,
  findManaged,
  inManagersTurn,
  notifyManagers,
  type StoredProduction,
} from '../../postings/index.ts';
import { isSameAddress } from '../../shared/address.ts';
import { newSecret } from '../../shared/secret.ts';
import { absenceWithin } from '../absence.ts';
import { assertDaysAreFree, loadPlaces, roomIn } from '../life-cycle/places.ts';
import { settlePlaces } from '../life-cycle/settle-places.ts';
import { withGiven } from '../given-terms.ts';
import { contactinfoOf } from './add-guests.ts';
import { assertMayBeMailed, CHANGE_LIMIT, withinGuestLimit } from './guest-limits.ts';
import { addressFields, guestLink, guestNotFound, guestsChanged, guestsOf, type StoredGuest } from '../guest.ts';
import { hasWorkLeft } from '../hire-records.ts';
import { tellGuests, voidGuestMails } from './tell-guests.ts';

type Correction = Incoming<'PUT /api/production/:id/crew/:memberId'>;

const SAVED = 'Ændringerne er gemt.';
const TELL_YOURSELF = 'Personen får ingen mails, så giv selv besked.';

const detailsRemoved = (): Refusal =>
  conflict('details_removed', 'Personen har fået sine oplysninger fjernet. Du kan kun ændre dage og løn.');

async function findManagedGuest(
  deps: Deps,
  { user, params }: Pick<Correction, 'user' | 'params'>,
): Promise<StoredGuest> {
  await findManaged(deps, user, params.id);
  const guest = await guestsOf(deps).findOne({ _id: params.memberId, productionId: params.id });
  if (!guest) throw guestNotFound();
  return guest;
}

export const showGuestLink: Route<Deps, 'GET /api/production/:id/crew/:memberId/link'> = async (deps, incoming) => {
  const { token } = await findManagedGuest(deps, incoming);
  if (!token) throw detailsRemoved();
  return { url: guestLink(deps, token) };
};

const changesAddress = ({ email }: StoredGuest, { body }: Correction): boolean =>
  body.email === null ? email !== undefined : body.email !== undefined && !isSameAddress(email, body.email);

/** An address that is replaced may have been a stranger's, so the link that was mailed to it ends. */
function corrected(before: StoredGuest, correction: Correction): StoredGuest {
  const { user, body } = correction;
  const terms = withGiven(before.terms, body);
  const guest = { ...before, name: body.name, contactinfo: contactinfoOf(body), terms };
  if (!before.token && (guest.name !== before.name || guest.contactinfo || body.email)) throw detailsRemoved();
  const address = changesAddress(before, correction) && {
    ...addressFields(body.email),
    addedBy: personOf(user),
    token: before.email ? newSecret() : before.token,
  };
  return { ...guest, ...address, absence: absenceWithin(terms.days, before.absence) };
}

/** Resolves to what the manager should know of it. */
async function tellOfCorrection(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  { before, after }: { before: StoredGuest; after: StoredGuest },
): Promise<string> {
  if (after.addressId === before.addressId) {
    if (sameTerms(before.terms, after.terms)) return '';
    const untold = await tellGuests(deps, transaction, production, 'terms', [{ ...after, formerTerms: before.terms }]);
    return untold > 0 ? TELL_YOURSELF : 'Personen får besked på mail.';
  }
  await assertMayBeMailed(deps, transaction, production, [after]);
  await voidGuestMails(transaction, [before]);
  const untold = await tellGuests(deps, transaction, production, 'added', [after]);
  const ended = before.email ? 'Det gamle link virker ikke længere. ' : '';
  return ended + (untold > 0 ? TELL_YOURSELF : 'Personen får sit link på mail.');
}

export const correctGuest: Route<Deps, 'PUT /api/production/:id/crew/:memberId'> = async (deps, incoming) => {
  const { user, body, limit } = incoming;
  const seen = await findManagedGuest(deps, incoming);
  if (seen.email ?? body.email) await limit(CHANGE_LIMIT, `${user.id} ${seen._id}`);
  return withinGuestLimit(incoming, changesAddress(seen, incoming) ? [body] : [], () =>
    inManagersTurn(deps, incoming, async (transaction, locked) => {
      const { session } = transaction;
      const { _id, role } = seen;
      const before = await guestsOf(deps).findOne({ _id }, { session });
      if (!before) throw guestNotFound();

      const after = corrected(before, incoming);
      if (!sameTerms(after.terms, before.terms)) assertIsCurrent(locked, body.version);
      const { full } = roomIn(locked, role, await loadPlaces(deps, session, locked._id, [role]));
      assertDaysAreFree(role, daysNotIn(after.terms.days, before.terms.days), full);
      await guestsOf(deps).replaceOne({ _id }, after, { session });
      const production = await settlePlaces(deps, transaction, locked, [role]);
      await guestsChanged(deps, transaction, production._id, after.addressId === before.addressId ? undefined : _id);
      await notifyManagers(transaction, production);
      return { message: `${SAVED} ${await tellOfCorrection(deps, transaction, production, { before, after })}`.trim() };
    }),
  );
};

export const removeGuest: Route<Deps, 'DELETE /api/production/:id/crew/:memberId'> = (deps, incoming) =>
  inManagersTurn(deps, incoming, async (transaction, before) => {
    const key = { _id: incoming.params.memberId, productionId: before._id };
    const guest = await guestsOf(deps).findOneAndDelete(key, { session: transaction.session });
    if (!guest) throw guestNotFound();
    const production = await settlePlaces(deps, transaction, before, [guest.role], { left: [guest.role] });
    await notifyManagers(transaction, production);
    await voidGuestMails(transaction, [guest]);
    const untold = await tellGuests(
      deps,
      transaction,
      production,
      'removed',
      hasWorkLeft(deps, guest.terms) ? [guest] : [],
    );
    return { message: `${guest.name} er fjernet fra holdet.${untold > 0 ? ` ${TELL_YOURSELF}` : ''}` };
  });

/** Deletes a production's guests. If it is cancelled, those who have work left are told. */
export async function removeGuests(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  cause: 'cancelled' | 'expired',
): Promise<void> {
  const [theirs, options] = [{ productionId: production._id }, { session: transaction.session }];
  const guests = await guestsOf(deps).find(theirs, options).toArray();
  await guestsOf(deps).deleteMany(theirs, options);
  if (cause === 'expired') return;
  await voidGuestMails(transaction, guests);
  const working = guests.filter(({ terms }) => hasWorkLeft(deps, terms));
  await tellGuests(deps, transaction, production, cause, working);
}
