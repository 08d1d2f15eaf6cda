import type { Identity } from '@filmhold/contracts/common/identity';
import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import { sameTerms } from '@filmhold/contracts/production/terms';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { Refusal } from '@filmhold/service-kit/refusal';
import { after, DAY, SECOND } from '@filmhold/service-kit/time';
import { loadBlocks, personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { isBlockedFrom, type StoredProduction } from '../../postings/index.ts';
import type { Proposal, StoredApplication } from '../application.ts';
import { assertDaysAreFree, daysFullForGood, loadPlaces } from '../life-cycle/places.ts';
import { proposeTerms, type TermsRequest } from '../life-cycle/proposals.ts';
import { settlePlaces } from '../life-cycle/settle-places.ts';

const MAX_PROPOSALS_A_DAY = 5;

/** Proposals are counted on the hire, so that colleagues share one limit and a repeated request does not use it up. */
function countProposal({ proposedAt = [] }: StoredApplication, now: Date): Date[] {
  const recent = proposedAt.filter((at) => after(at, DAY) > now);
  if (recent.length < MAX_PROPOSALS_A_DAY) return [...recent, now];
  const retryAfterSeconds = Math.ceil((after(recent[0] ?? now, DAY).getTime() - now.getTime()) / SECOND);
  const message = `Der kan højst foreslås nye vilkår ${MAX_PROPOSALS_A_DAY} gange i døgnet. Skriv sammen om dem i stedet.`;
  throw new Refusal(429, 'too_often', message, { retryAfterSeconds });
}

/**
 * Makes a manager's own proposal, and resolves to the proposal that then waits, if any. Repeating a proposal changes
 * nothing.
 */
export async function proposeByHand(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  user: Identity,
  { hire, terms, message: written }: TermsRequest,
): Promise<Proposal | undefined> {
  const isBlocked = await loadBlocks(deps, [hire.userId], transaction.session);
  const message = isBlockedFrom(production, hire.userId, isBlocked) ? undefined : written;
  const isAgreed = sameTerms(terms, hire.terms);
  const { proposal } = hire;
  const isSo = proposal ? sameTerms(terms, proposal.terms) && (!message || message === proposal.message) : isAgreed;
  if (isSo) return proposal;
  const counted = isAgreed ? hire : { ...hire, proposedAt: countProposal(hire, deps.now()) };
  const places = await loadPlaces(deps, transaction.session, production._id, [hire.role]);
  assertDaysAreFree(hire.role, daysNotIn(terms.days, hire.terms.days), daysFullForGood(production, hire.role, places));
  const [saved] = await proposeTerms(deps, transaction, production, personOf(user), [
    { hire: counted, terms, message, asksMove: proposal?.asksMove },
  ]);
  await settlePlaces(deps, transaction, production, [hire.role]);
  return saved?.proposal;
}
