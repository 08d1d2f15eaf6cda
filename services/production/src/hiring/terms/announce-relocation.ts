import { dayOf } from '@filmhold/contracts/common/days';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../../deps.ts';
import { placeOf, productionEventData, type StoredProduction, subjectOf } from '../../postings/index.ts';
import { inGroups } from '../../shared/in-groups.ts';
import { applicationsOf } from '../application.ts';
import { guestsOf } from '../guest.ts';
import { tellGuests } from '../guests/tell-guests.ts';

/** Tells those who still have work to do that the place has changed. It also counts those whom no mail can reach. */
export async function announceRelocation(
  deps: Deps,
  transaction: Transaction,
  before: StoredProduction,
  after: StoredProduction,
): Promise<{ told: number; untold: number }> {
  const { session, emitAll } = transaction;
  const [formerPlace, place] = [placeOf(before), placeOf(after)];
  if (formerPlace === place) return { told: 0, untold: 0 };

  const working = {
    productionId: after._id,
    $or: [{ 'terms.days': { $gte: dayOf(deps.now()) } }, { 'terms.days': { $size: 0 } }],
  };
  const userIds = await applicationsOf(deps).distinct('userId', { ...working, status: 'hired' }, { session });
  const facts = inGroups(userIds).map((group) => ({
    subject: subjectOf(after),
    data: { ...productionEventData(after), formerPlace, place, userIds: group },
  }));
  await emitAll('production.relocated', facts);
  const guests = await guestsOf(deps).find(working, { session }).toArray();
  const untold = await tellGuests(deps, transaction, after, 'place', guests);
  return { told: userIds.length + guests.length - untold, untold };
}
