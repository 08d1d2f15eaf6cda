import { fullName } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import type { StoredApplication } from '../model/application.ts';
import { withHireFields } from '../model/hire.ts';
import type { StoredProduction } from '../model/production.ts';
import { markProfilesStale } from './mark-profiles-stale.ts';

/**
 * The one way to write applications that are, or just were, hires. It keeps their calendars and their lasting records in
 * step.
 */
export async function saveHires<Changed extends StoredApplication[]>(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  changed: [...Changed],
): Promise<Changed> {
  const { session } = transaction;
  const saved = changed.map((application) => withHireFields(production, application, deps.now())) as Changed;
  if (saved.length === 0) return saved;
  await deps.applications.bulkWrite(
    saved.map((replacement) => ({ replaceOne: { filter: { _id: replacement._id }, replacement } })),
    { session },
  );
  const records = saved.map(({ _id, userId, role, terms, hiredAt, ...names }) => {
    if (!hiredAt || !terms) return { deleteOne: { filter: { _id } } };
    const $set = { userId, name: fullName(names), productionId: production._id, role, days: terms.days, hiredAt };
    return {
      updateOne: { filter: { _id }, update: { $set, $setOnInsert: { title: production.title } }, upsert: true },
    };
  });
  await deps.hires.bulkWrite(records, { session });
  await markProfilesStale(
    deps,
    transaction,
    saved.map(({ userId }) => userId),
  );
  return saved;
}

export const termsSubject = ({ _id, termsRevision = 0 }: StoredApplication): { id: string; revision: number } => ({
  id: _id,
  revision: termsRevision,
});
