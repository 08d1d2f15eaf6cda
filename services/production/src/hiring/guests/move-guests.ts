import { daysIn, describeDays } from '@filmhold/contracts/production/day-lists';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { sameDays } from '@filmhold/contracts/production/terms';
import type { Day } from '@filmhold/contracts/common/days';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Deps } from '../../deps.ts';
import type { StoredProduction } from '../../postings/index.ts';
import { absenceWithin } from '../absence.ts';
import { loadPlaces, placeOfHolder, roomIn } from '../life-cycle/places.ts';
import { guestsChanged, guestsOf, type StoredGuest } from '../guest.ts';
import { tellGuests } from './tell-guests.ts';

/** Guests are not asked, so their days move at once. Resolves to how many moved, and how many of those are not mailed. */
export async function moveGuests(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  newDaysOf: (guest: StoredGuest) => Day[],
): Promise<{ moved: number; untold: number }> {
  const { session } = transaction;
  const guests = await guestsOf(deps).find({ productionId: production._id }, { session }).toArray();
  const moves = guests.flatMap((guest) => {
    const days = newDaysOf(guest);
    const after = { ...guest, terms: { ...guest.terms, days }, absence: absenceWithin(days, guest.absence) };
    return sameDays(days, guest.terms.days) ? [] : { after, formerTerms: guest.terms };
  });
  if (moves.length === 0) return { moved: 0, untold: 0 };
  const writes = moves.map(({ after }) => ({ replaceOne: { filter: { _id: after._id }, replacement: after } }));
  await guestsOf(deps).bulkWrite(writes, { session });

  const moved = moves.map(({ after, formerTerms }) => ({ ...after, formerTerms }));
  const roles = moved.map(({ role }) => role);
  const places = await loadPlaces(deps, session, production._id, roles);
  for (const guest of moved) {
    const { _id, role, days } = placeOfHolder(guest);
    const others = places.filter((place) => place._id !== _id);
    const taken = daysIn(days, roomIn(production, role, others).full);
    if (taken.length === 0) continue;
    const message = `${guest.name} kan ikke flyttes til ${describeDays(taken)}, hvor stillingen som ${roleLabel(role)} stadig er besat. Ret personens dage.`;
    throw conflict('position_filled', message);
  }
  await guestsChanged(deps, transaction, production._id);
  return { moved: moved.length, untold: await tellGuests(deps, transaction, production, 'terms', moved) };
}
