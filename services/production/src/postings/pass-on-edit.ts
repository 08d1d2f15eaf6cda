import { dayOf } from '@filmhold/contracts/common/days';
import type { Identity } from '@filmhold/contracts/common/identity';
import { sameTerms, termsAfterEdit } from '@filmhold/contracts/production/terms';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { agreedTerms } from '../model/hire.ts';
import { openAt } from '../model/offer.ts';
import { planOf } from '../model/plan.ts';
import { personOf, type StoredProduction } from '../model/production.ts';
import { notifyOfBooking } from '../store/notify-managers.ts';
import { proposeTerms } from '../store/proposals.ts';

/** Asks the hires whom an edit concerns to agree to it. An open offer keeps its terms, and asks after a yes. */
export async function passOnEdit(
  deps: Deps,
  transaction: Transaction,
  user: Identity,
  { before, after }: { before: StoredProduction; after: StoredProduction },
): Promise<number> {
  const { session } = transaction;
  const productionId = after._id;
  const plans = { before: planOf(before), after: planOf(after) };

  const offers = await deps.offers.find({ productionId, ...openAt(deps.now()) }, { session }).toArray();
  for (const { _id, role, terms, changedTerms = terms } of offers) {
    const changed = termsAfterEdit(plans, { role, terms, proposedTerms: changedTerms });
    if (sameTerms(changed, changedTerms)) continue;
    const update = sameTerms(changed, terms)
      ? { $unset: { changedTerms: true } as const }
      : { $set: { changedTerms: changed } };
    await deps.offers.updateOne({ _id }, update, { session });
  }
  if (offers.length > 0)
    await notifyOfBooking(
      transaction,
      after,
      offers.map(({ userId }) => userId),
    );

  const hires = await deps.applications.find({ productionId, status: 'hired' }, { session }).toArray();
  const requests = hires.flatMap((stored) => {
    const hire = { ...stored, terms: agreedTerms(before, stored) };
    const proposedTerms = hire.proposal?.terms ?? hire.terms;
    const terms = termsAfterEdit(plans, { ...hire, proposedTerms });
    return sameTerms(terms, proposedTerms) ? [] : { hire, terms };
  });
  const asked = await proposeTerms(deps, transaction, after, personOf(user), requests);
  return asked.filter(({ proposal }) => proposal).length;
}

/** Work that is done keeps the title that it had, so that no one can rename another's credit. */
export async function retitleHires(
  deps: Deps,
  { session }: Transaction,
  { _id, title }: StoredProduction,
): Promise<void> {
  const underWay = [{ days: { $gte: dayOf(deps.now()) } }, { days: [], doneAt: { $exists: false } }];
  await deps.hires.updateMany({ productionId: _id, $or: underWay }, { $set: { title } }, { session });
}
