import type { Body } from '@filmhold/contracts/calls';
import { daysIn, daysNotIn, describeDays } from '@filmhold/contracts/production/day-lists';
import { sameDays } from '@filmhold/contracts/production/terms';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict, invalid } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { loadBlocks, type Person, personOf } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { isBlockedFrom, productionEventData, type StoredProduction, subjectOf } from '../postings/index.ts';
import { type Absence, absenceWithin } from './absence.ts';
import { assertMayReview, inPersonsTurn, isGuest, isOwn, nameOf } from './access.ts';
import { type Hire, isHire } from './application.ts';
import { CHANGE_LIMIT } from './guests/guest-limits.ts';
import { guestsChanged, guestsOf, type StoredGuest } from './guest.ts';
import { inGuestsTurn, loadGuest } from './guests/load-guest.ts';
import { tellGuests } from './guests/tell-guests.ts';
import { loadPlaces, roomIn } from './life-cycle/places.ts';
import { saveHires } from './life-cycle/save-applications.ts';
import { settlePlaces } from './life-cycle/settle-places.ts';
import { notifyOfBooking } from './notify-pages.ts';

interface Report extends Body<'PUT /api/applications/:id/absence'> {
  production: StoredProduction;
  person: Hire | StoredGuest;
  /** A manager. Without one, the person reports it themselves. */
  markedBy?: Person;
}

async function assertDaysCanBeSet(deps: Deps, { session }: Transaction, report: Report): Promise<void> {
  const { production, person, days } = report;
  const strays = daysNotIn(days, person.terms.days);
  if (strays.length > 0) throw invalid(`${describeDays(strays)} er ikke blandt de aftalte dage.`, 'days');
  const takenBack = daysNotIn(person.absence?.days ?? [], days);
  const { full } = roomIn(production, person.role, await loadPlaces(deps, session, production._id, [person.role]));
  const taken = daysIn(takenBack, full);
  if (taken.length === 0) return;
  throw conflict(
    'position_filled',
    `En afløser har taget ${describeDays(taken)}, så fraværet kan ikke trækkes tilbage.`,
    'days',
  );
}

/** No text passes a block, but the days do, since the production must know who comes. */
async function absenceAfter(deps: Deps, { session }: Transaction, report: Report): Promise<Absence | undefined> {
  const { production, person, markedBy, days, message } = report;
  const kept = absenceWithin(days, person.absence);
  if (days.length === 0 || message === undefined) return days.length > 0 ? { ...kept, days } : undefined;
  const userId = isGuest(person) ? undefined : person.userId;
  const isCutOff = userId && isBlockedFrom(production, userId, await loadBlocks(deps, [userId], session));
  const written = message && !isCutOff ? { message, byId: markedBy?.userId ?? userId } : undefined;
  return { days, settledDays: kept?.settledDays, ...written };
}

/** Resolves to whether the other side is mailed. */
async function tellOtherSide(
  deps: Deps,
  transaction: Transaction,
  report: Report,
  absence?: Absence,
): Promise<boolean> {
  const { production, person, markedBy, days } = report;
  if (isGuest(person) && markedBy) {
    return (await tellGuests(deps, transaction, production, 'absence', [{ ...person, absence }])) === 0;
  }
  await transaction.emit('absence.changed', subjectOf(production), {
    ...productionEventData(production),
    memberId: person._id,
    role: person.role,
    absentee: { userId: isGuest(person) ? undefined : person.userId, name: nameOf(person) },
    markedBy,
    days,
    formerDays: person.absence?.days ?? [],
    message: report.message ? absence?.message : undefined,
  });
  return true;
}

async function setAbsence(deps: Deps, transaction: Transaction, report: Report): Promise<{ message: string }> {
  const { production, person, markedBy, days } = report;
  await assertDaysCanBeSet(deps, transaction, report);
  const absence = await absenceAfter(deps, transaction, report);
  const saved = days.length > 0 ? 'Fraværet er gemt.' : 'Fraværet er trukket tilbage.';
  if (sameDays(days, person.absence?.days ?? []) && absence?.message === person.absence?.message)
    return { message: saved };

  if (isGuest(person)) {
    await guestsOf(deps).replaceOne({ _id: person._id }, { ...person, absence }, { session: transaction.session });
    await guestsChanged(deps, transaction, production._id);
  } else await saveHires(deps, transaction, production, [{ ...person, absence }]);
  await settlePlaces(deps, transaction, production, [person.role]);
  await notifyOfBooking(transaction, production, isGuest(person) ? [] : [person.userId]);
  const isTold = await tellOtherSide(deps, transaction, report, absence);
  const told = `${markedBy ? 'Personen' : 'Produktionen'} får ${isTold ? 'besked' : 'ingen mail om det'}.`;
  return { message: `${saved} ${told}` };
}

export const markAbsence: Route<Deps, 'PUT /api/applications/:id/absence'> = async (deps, incoming) => {
  const { user, params, body, limit } = incoming;
  await limit(CHANGE_LIMIT, `${user.id} ${params.id}`);
  return inPersonsTurn(deps, incoming, (transaction, production, person) => {
    if (!isOwn(user, person)) assertMayReview(user, production, person);
    if (!isGuest(person) && !isHire(person)) throw conflict('not_hired', 'Kun den, der er på holdet, kan have fravær.');
    const markedBy = isOwn(user, person) ? undefined : personOf(user);
    return setAbsence(deps, transaction, { ...body, production, person, markedBy });
  });
};

export const markOwnAbsence: Route<Deps, 'PUT /api/guest/absence'> = async (deps, { body, limit, commit }) => {
  const { token, ...reported } = body;
  const seen = await loadGuest(deps, token);
  await limit(CHANGE_LIMIT, seen.guest._id);
  return inGuestsTurn(deps, commit, seen.guest, (transaction, { guest, production }) =>
    setAbsence(deps, transaction, { ...reported, production, person: guest }),
  );
};
