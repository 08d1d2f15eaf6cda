import type { Identity } from '@filmhold/contracts/common/identity';
import { sameTerms, termsAfterEdit } from '@filmhold/contracts/production/terms';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { personOf } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from '../postings/index.ts';
import { applicationsOf, type Hire } from './application.ts';
import { notifyOfBooking } from './notify-pages.ts';
import { offersOf, openAt } from './offers/offer.ts';
import { proposeTerms } from './terms/proposals.ts';

/** Asks the hires whom an edit concerns to agree to it. An open offer keeps its terms, and asks after a yes. */
export async function passOnEdit(
  deps: Deps,
  transaction: Transaction,
  user: Identity,
  { before, after }: { before: StoredProduction; after: StoredProduction },
): Promise<number> {
  const { session } = transaction;
  const productionId = after._id;
  const plans = { before, after };

  const offers = await offersOf(deps)
    .find({ productionId, ...openAt(deps.now()) }, { session })
    .toArray();
  for (const { _id, role, terms, changedTerms = terms } of offers) {
    const changed = termsAfterEdit(plans, { role, terms, proposedTerms: changedTerms });
    if (sameTerms(changed, changedTerms)) continue;
    const update = sameTerms(changed, terms)
      ? { $unset: { changedTerms: true } as const }
      : { $set: { changedTerms: changed } };
    await offersOf(deps).updateOne({ _id }, update, { session });
  }
  if (offers.length > 0)
    await notifyOfBooking(
      transaction,
      after,
      offers.map(({ userId }) => userId),
    );

  const hires = await applicationsOf(deps).find<Hire>({ productionId, status: 'hired' }, { session }).toArray();
  const requests = hires.flatMap((hire) => {
    const proposedTerms = hire.proposal?.terms ?? hire.terms;
    const terms = termsAfterEdit(plans, { ...hire, proposedTerms });
    return sameTerms(terms, proposedTerms) ? [] : { hire, terms };
  });
  const asked = await proposeTerms(deps, transaction, after, personOf(user), requests);
  return asked.filter(({ proposal }) => proposal).length;
}
