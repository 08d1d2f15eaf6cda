import { fullName } from '@filmhold/contracts/common/identity';
import type { Terms } from '@filmhold/contracts/production/terms';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Person } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { changeHiredCount, type StoredProduction } from '../../postings/index.ts';
import { applicationsOf, type StoredApplication } from '../application.ts';
import { decisionChanges, decisionEvent } from '../decisions.ts';
import { calendarFor } from './calendar-view.ts';
import { recordHires } from './hire-records.ts';
import { withHireFields } from './hire.ts';

/**
 * This is the one way to write applications that are, or just were, hires. It keeps their calendars and their lasting
 * records in step.
 */
export async function saveHires<Changed extends StoredApplication[]>(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  changed: [...Changed],
): Promise<Changed> {
  const { session } = transaction;
  const saved = changed.map((application) => withHireFields(application, deps.now())) as Changed;
  if (saved.length === 0) return saved;
  await applicationsOf(deps).bulkWrite(
    saved.map((replacement) => ({ replaceOne: { filter: { _id: replacement._id }, replacement } })),
    { session },
  );
  await recordHires(deps, transaction, production, saved);
  return saved;
}

export const termsSubject = ({ _id, termsRevision = 0 }: StoredApplication): { id: string; revision: number } => ({
  id: _id,
  revision: termsRevision,
});

interface Hiring {
  terms: Terms;
  proposedTerms?: Terms;
  decidedBy: Person;
  message?: string;
}

/**
 * Takes a place, and emits the event that brings the hire's mail and conversation. End the person's open offers for the
 * position first, or they will be told that they have lost the place that they fill.
 */
export async function makeHire(
  deps: Deps,
  transaction: Transaction,
  before: StoredProduction,
  application: StoredApplication,
  { terms, proposedTerms, ...decision }: Hiring,
): Promise<void> {
  const { role, status } = application;
  const production = await changeHiredCount(deps, transaction, before, role, status === 'hired' ? 0 : 1);

  const byId = decision.decidedBy.userId;
  const [hire] = await saveHires(deps, transaction, production, [
    {
      ...application,
      ...decisionChanges(application, 'hired', decision),
      terms,
      proposal: proposedTerms && { id: newId(), terms: proposedTerms, byId },
      termsAnswer: undefined,
      withdrawalMessage: undefined,
      offeredTerms: undefined,
    },
  ]);
  const told = { status: 'hired', cause: 'decision', ...decision } as const;
  const { subject, data } = decisionEvent(production, application, told);
  const calendar = calendarFor(deps, production, hire);
  const { managers } = production;
  await transaction.emit('application.decided', subject, { ...data, managers, terms, proposedTerms, calendar });
}
