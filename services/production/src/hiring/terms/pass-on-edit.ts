import type { Day } from '@filmhold/contracts/common/days';
import type { Identity } from '@filmhold/contracts/common/identity';
import { afterEdit, type Edit } from '@filmhold/contracts/production/moves';
import { positionTerms, sameDays, sameTerms } from '@filmhold/contracts/production/terms';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import type { StoredProduction } from '../../postings/index.ts';
import { applicationsOf, type Hire } from '../application.ts';
import { moveGuests } from '../guests/move-guests.ts';
import { proposeTerms, type TermsRequest } from '../life-cycle/proposals.ts';
import { saveHires } from '../life-cycle/save-applications.ts';
import { settlePlaces } from '../life-cycle/settle-places.ts';
import { notifyOfBooking } from '../notify-pages.ts';
import { offersOf, openAt } from '../offer.ts';

export interface CrewEdit extends Edit {
  before: StoredProduction;
  after: StoredProduction;
  /** The producer has chosen these days for some of the crew, by the id of the hire or the guest. */
  chosenDays: Map<string, Day[]>;
}

/** An open offer keeps its terms, and asks about the change after a yes. */
async function passOnToOffers(deps: Deps, transaction: Transaction, edit: CrewEdit): Promise<void> {
  const { session } = transaction;
  const offers = await offersOf(deps)
    .find({ productionId: edit.after._id, ...openAt(deps.now()) }, { session })
    .toArray();
  if (offers.length === 0) return;
  const writes = offers.map((offer) => {
    const { askedTerms } = afterEdit(edit, { role: offer.role, terms: offer.changedTerms ?? offer.terms });
    const changedTerms = sameTerms(askedTerms, offer.terms) ? undefined : askedTerms;
    return { replaceOne: { filter: { _id: offer._id }, replacement: { ...offer, changedTerms } } };
  });
  await offersOf(deps).bulkWrite(writes, { session });
  await notifyOfBooking(
    transaction,
    edit.after,
    offers.map(({ userId }) => userId),
  );
}

/** Resolves to the number of hires who are asked something new. */
async function askHires(deps: Deps, transaction: Transaction, user: Identity, edit: CrewEdit): Promise<number> {
  const { session } = transaction;
  const crew = { productionId: edit.after._id, status: 'hired' } as const;
  // Writing the hires first keeps a short write to one of them, such as a confirmation, from undoing this long one.
  await applicationsOf(deps).updateMany(crew, { $inc: { termsRevision: 1 } }, { session });
  const hires = await applicationsOf(deps).find<Hire>(crew, { session }).toArray();

  const [requests, replanned]: [TermsRequest[], Hire[]] = [[], []];
  for (const stored of hires) {
    const { terms, proposal } = stored;
    const proposedTerms = proposal?.terms ?? terms;
    const { plannedDays, askedTerms, isMoved } = afterEdit(
      edit,
      { ...stored, proposedTerms },
      edit.chosenDays.get(stored._id),
    );
    const hire = { ...stored, plannedDays };
    const asksMove = isMoved ? !sameDays(plannedDays, terms.days) || undefined : proposal?.asksMove;
    if (!sameTerms(askedTerms, proposedTerms)) requests.push({ hire, terms: askedTerms, asksMove });
    else if (!sameDays(plannedDays, stored.plannedDays ?? terms.days))
      replanned.push({ ...hire, proposal: proposal && { ...proposal, asksMove } });
  }
  await saveHires(deps, transaction, edit.after, replanned);
  const asked = await proposeTerms(deps, transaction, edit.after, personOf(user), requests);
  return asked.filter(({ proposal }) => proposal).length;
}

/** Carries an edit of days, pay or counts over to the crew and the open offers. */
export async function passOnEdit(
  deps: Deps,
  transaction: Transaction,
  user: Identity,
  edit: CrewEdit,
): Promise<{ asked: number; moved: number; untold: number }> {
  const { before, after, movedDays, chosenDays } = edit;
  const concernsCrew = after.positions.some(
    ({ role, count }) =>
      !sameTerms(positionTerms(before, role), positionTerms(after, role)) ||
      before.positions.some((old) => old.role === role && old.count !== count),
  );
  if (!concernsCrew && !movedDays?.length && chosenDays.size === 0) return { asked: 0, moved: 0, untold: 0 };

  await passOnToOffers(deps, transaction, edit);
  const guests = await moveGuests(
    deps,
    transaction,
    after,
    (guest) => afterEdit(edit, guest, chosenDays.get(guest._id)).plannedDays,
  );
  const asked = await askHires(deps, transaction, user, edit);
  await settlePlaces(
    deps,
    transaction,
    after,
    after.positions.map(({ role }) => role),
  );
  return { asked, ...guests };
}
