import { type Day, dayOf } from '@filmhold/contracts/common/days';
import { daysIn, daysNotIn } from '@filmhold/contracts/production/day-lists';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../../deps.ts';
import type { StoredProduction } from '../../postings/index.ts';
import { applicationsOf } from '../application.ts';
import { guestsOf } from '../guest.ts';
import { gapDays } from './gap-days.ts';
import type { Place, Room } from './places.ts';

export type Newcomer = Pick<Place, 'role' | 'days'>;

interface Crew {
  production: StoredProduction;
  places: Place[];
  rooms: Map<RoleId, Room>;
}

/** Says that these days of a hire's or a guest's absence need no further stand-in. */
export async function settleAbsence(deps: Deps, { session }: Transaction, _id: string, days: Day[]): Promise<void> {
  const update = { $addToSet: { 'absence.settledDays': { $each: days } } };
  await applicationsOf(deps).updateOne({ _id }, update, { session });
  await guestsOf(deps).updateOne({ _id }, update, { session });
}

/** A drop-out is replaced when their days are full, or by a newcomer who has all that are not. Resolves to the other newcomers. */
async function replaceDropOuts(
  deps: Deps,
  { session }: Transaction,
  { production, rooms }: Crew,
  joined: Newcomer[],
): Promise<Newcomer[]> {
  const dropOuts = await applicationsOf(deps)
    .find({ productionId: production._id, role: { $in: [...rooms.keys()] }, leftGap: true }, { session })
    .sort({ updatedAt: 1 })
    .toArray();
  const newcomers = new Set(joined);
  const replacedIds = dropOuts.flatMap((leaver) => {
    const room = rooms.get(leaver.role);
    const open = room && gapDays(production, { leaver, reason: 'dropped-out' }, room, dayOf(deps.now()));
    if (!open) return leaver._id;
    const standIn = [...newcomers].find(({ role, days }) => role === leaver.role && daysNotIn(open, days).length === 0);
    return standIn && newcomers.delete(standIn) ? leaver._id : [];
  });
  if (replacedIds.length > 0)
    await applicationsOf(deps).updateMany({ _id: { $in: replacedIds } }, { $unset: { leftGap: true } }, { session });
  return [...newcomers];
}

/**
 * A day that is full is no gap. Where several are missing, a newcomer who works only days of absence covers one person on
 * each of them.
 */
async function coverAbsences(deps: Deps, transaction: Transaction, crew: Crew, joined: Newcomer[]): Promise<void> {
  const { production, places, rooms } = crew;
  const absentees = places.filter(({ absence }) => absence);
  const standIns = joined.filter(({ role, days }) => {
    const absentDays = absentees.flatMap((each) => (each.role === role && each.absence?.days) || []);
    return daysNotIn(days, absentDays).length === 0;
  });
  const unused = new Map(standIns.map((standIn) => [standIn, standIn.days]));
  for (const leaver of absentees) {
    const room = rooms.get(leaver.role);
    let open = (room && gapDays(production, { leaver, reason: 'absent' }, room, dayOf(deps.now()))) ?? [];
    for (const [standIn, days] of unused) {
      const covered = standIn.role === leaver.role ? daysIn(open, days) : [];
      if (covered.length === 0) continue;
      await settleAbsence(deps, transaction, leaver._id, covered);
      unused.set(standIn, daysNotIn(days, covered));
      open = daysNotIn(open, covered);
    }
  }
}

export async function closeGaps(deps: Deps, transaction: Transaction, crew: Crew, joined: Newcomer[]): Promise<void> {
  await coverAbsences(deps, transaction, crew, await replaceDropOuts(deps, transaction, crew, joined));
}
