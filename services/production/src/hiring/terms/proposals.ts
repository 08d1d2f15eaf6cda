import type { Identity } from '@filmhold/contracts/common/identity';
import type { EventData } from '@filmhold/contracts/events';
import { sameTerms, type Terms } from '@filmhold/contracts/production/terms';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Fact, Transaction } from '@filmhold/service-kit/database/transact';
import { Refusal } from '@filmhold/service-kit/refusal';
import { after, DAY, SECOND } from '@filmhold/service-kit/time';
import { loadBlocks, type Person, personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { isBlockedFrom, type StoredProduction } from '../../postings/index.ts';
import { applicationEventData, type Hire, type Proposal, type StoredApplication } from '../application.ts';
import { saveHires, termsSubject } from './save-hires.ts';

const MAX_PROPOSALS_A_DAY = 5;

export interface TermsRequest {
  hire: Hire;
  terms: Terms;
  message?: string;
}

export function settledEvent(
  production: StoredProduction,
  saved: Hire,
  settled: Pick<EventData<'terms.settled'>, 'proposalId' | 'outcome'>,
): Fact<'terms.settled'> {
  const data = { ...applicationEventData(production, saved), ...settled, terms: saved.terms };
  return { subject: termsSubject(saved), data };
}

/** Asks each hire to agree to other terms. Asking for those that already hold takes a waiting proposal back. */
export async function proposeTerms(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  proposedBy: Person,
  requests: TermsRequest[],
): Promise<Hire[]> {
  const changed = requests.map(({ hire, terms, message }) => {
    const isAgreed = sameTerms(terms, hire.terms);
    const proposal = isAgreed ? undefined : { id: newId(), terms, message, byId: proposedBy.userId };
    return { ...hire, proposal, termsAnswer: undefined };
  });
  const saved = await saveHires(deps, transaction, production, changed);

  const [proposed, takenBack]: [Fact<'terms.proposed'>[], Fact<'terms.settled'>[]] = [[], []];
  for (const [index, hire] of saved.entries()) {
    const earlier = requests[index]?.hire.proposal;
    if (hire.proposal) {
      const { id: proposalId, terms: proposedTerms, message } = hire.proposal;
      const change = { proposalId, proposedBy, terms: hire.terms, proposedTerms, message };
      proposed.push({ subject: termsSubject(hire), data: { ...applicationEventData(production, hire), ...change } });
    } else if (earlier) {
      takenBack.push(settledEvent(production, hire, { proposalId: earlier.id, outcome: 'taken-back' }));
    }
  }
  await transaction.emitAll('terms.proposed', proposed);
  await transaction.emitAll('terms.settled', takenBack);
  return saved;
}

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
  const [saved] = await proposeTerms(deps, transaction, production, personOf(user), [
    { hire: counted, terms, message },
  ]);
  return saved?.proposal;
}
