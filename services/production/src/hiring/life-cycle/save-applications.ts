import type { Day } from '@filmhold/contracts/common/days';
import { presentDays } from '@filmhold/contracts/production/places';
import { sameDays } from '@filmhold/contracts/production/terms';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../../deps.ts';
import type { StoredProduction } from '../../postings/index.ts';
import { absenceWithin } from '../absence.ts';
import { applicationsOf, type CalendarRun, isHire, type StoredApplication } from '../application.ts';
import { recordHires } from '../hire-records.ts';
import { nextRuns } from './calendar-runs.ts';

/** Brings the hire's own fields in step after its status, terms, proposal or absence has changed. */
function withHireFields(changed: StoredApplication, now: Date): StoredApplication {
  const termsRevision = (changed.termsRevision ?? 0) + 1;
  const runsFor = (agreed: Day[], proposed: Day[] = []): CalendarRun[] =>
    nextRuns(changed.calendarRuns ?? [], { agreed, proposed }, termsRevision);
  if (!isHire(changed)) {
    const ended = { hiredAt: undefined, proposal: undefined, plannedDays: undefined, termsAnswer: undefined };
    return {
      ...changed,
      ...ended,
      dismissedDays: undefined,
      absence: undefined,
      termsRevision,
      calendarRuns: runsFor([]),
    };
  }
  const absence = absenceWithin(changed.terms.days, changed.absence);
  const present = (days: Day[] = []): Day[] => presentDays({ days, absentDays: absence?.days });
  const calendarRuns = runsFor(present(changed.terms.days), present(changed.proposal?.terms.days));
  const plannedDays = sameDays(changed.plannedDays ?? changed.terms.days, changed.terms.days)
    ? undefined
    : changed.plannedDays;
  const dismissedDays = plannedDays && changed.dismissedDays;
  return {
    ...changed,
    plannedDays,
    dismissedDays,
    absence,
    termsRevision,
    calendarRuns,
    hiredAt: changed.hiredAt ?? now,
  };
}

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
    saved.map((replacement) => ({ replaceOne: { filter: { _id: replacement._id }, replacement, upsert: true } })),
    { session },
  );
  await recordHires(deps, transaction, production, saved);
  return saved;
}

export const termsSubject = ({ _id, termsRevision = 0 }: StoredApplication): { id: string; revision: number } => ({
  id: _id,
  revision: termsRevision,
});

interface Step {
  before: StoredApplication | null;
  /** The application is removed if this is absent. */
  after: StoredApplication | undefined;
}

/** Stores applications in their new states, and resolves to those that remain, by id. */
export async function saveApplications(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  steps: Step[],
): Promise<Map<string, StoredApplication>> {
  const [hires, others, removedIds]: [StoredApplication[], StoredApplication[], string[]] = [[], [], []];
  for (const { before, after } of steps) {
    if (after) (isHire(after) || before?.status === 'hired' ? hires : others).push(after);
    else if (before) removedIds.push(before._id);
  }
  const writes = [
    ...others.map((replacement) => ({ replaceOne: { filter: { _id: replacement._id }, replacement, upsert: true } })),
    ...removedIds.map((_id) => ({ deleteOne: { filter: { _id } } })),
  ];
  if (writes.length > 0) await applicationsOf(deps).bulkWrite(writes, { session: transaction.session });
  const saved = [...others, ...(await saveHires(deps, transaction, production, hires))];
  return new Map(saved.map((application) => [application._id, application]));
}
