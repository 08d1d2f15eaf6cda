import type { EventData } from '@filmhold/contracts/events';
import { sameTerms, type Terms } from '@filmhold/contracts/production/terms';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Fact, Transaction } from '@filmhold/service-kit/database/transact';
import type { Person } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import type { StoredProduction } from '../../postings/index.ts';
import { applicationEventData, type Hire } from '../application.ts';
import { saveHires, termsSubject } from './save-applications.ts';

export interface TermsRequest {
  hire: Hire;
  terms: Terms;
  message?: string;
  asksMove?: true;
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
  const changed = requests.map(({ hire, terms, message, asksMove }) => {
    const isAgreed = sameTerms(terms, hire.terms);
    const proposal = isAgreed ? undefined : { id: newId(), terms, message, byId: proposedBy.userId, asksMove };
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
