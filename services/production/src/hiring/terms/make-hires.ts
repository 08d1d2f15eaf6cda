import type { Terms } from '@filmhold/contracts/production/terms';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Person } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import type { StoredProduction } from '../../postings/index.ts';
import { decisionChanges, decisionEvent } from '../decisions.ts';
import { type Change, takeAction } from '../life-cycle/take-action.ts';
import { calendarFor } from './calendar-view.ts';

export interface Hiring extends Change {
  terms: Terms;
  /** The worker is asked to agree to these instead. */
  proposedTerms?: Terms;
  /** The proposal comes of a move that was made while the person's offer was open. */
  asksMove?: true;
  message?: string;
}

/** Hires people who have been found a place, and emits the events that bring their mails and conversations. */
export async function makeHires(
  deps: Deps,
  transaction: Transaction,
  before: StoredProduction,
  { action, decidedBy }: { action: 'hire' | 'accept'; decidedBy: Person },
  hirings: Hiring[],
): Promise<void> {
  if (hirings.length === 0) return;
  const changes = hirings.map(({ before, changed, terms, proposedTerms, asksMove, message }) => ({
    before,
    changed: {
      ...changed,
      ...decisionChanges(changed, 'hired', { decidedBy, message }),
      terms,
      proposal: proposedTerms && { id: newId(), terms: proposedTerms, byId: decidedBy.userId, asksMove },
      plannedDays: asksMove && proposedTerms?.days,
      termsAnswer: undefined,
      withdrawalMessage: undefined,
    },
  }));
  const { production, saved } = await takeAction(deps, transaction, before, action, changes);

  const { managers } = production;
  const facts = hirings.map(({ changed, terms, proposedTerms, message }) => {
    const { subject, data } = decisionEvent(production, changed, {
      status: 'hired',
      cause: 'decision',
      decidedBy,
      message,
    });
    const calendar = calendarFor(deps, production, saved.get(changed._id) ?? changed);
    return { subject, data: { ...data, managers, terms, proposedTerms, calendar } };
  });
  await transaction.emitAll('application.decided', facts);
}
