import { waitingStatuses } from '@filmhold/contracts/production/labels';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import type { StoredApplication } from '../model/application.ts';
import { saveHires } from '../store/save-hires.ts';

const BATCH_SIZE = 100;

const OUT_OF_STEP: Filter<StoredApplication> = {
  $or: [
    { status: 'hired', hiredAt: { $exists: false } },
    { status: { $in: [...waitingStatuses, 'declined', 'withdrawn'] }, hiredAt: { $type: 'date' } },
  ],
};

/** Resolves to how many it saved. Those of a deleted production are about to go. */
async function adoptBatch(deps: Deps, transaction: Transaction): Promise<number> {
  const { session } = transaction;
  const batch = await deps.applications.find(OUT_OF_STEP, { session, limit: BATCH_SIZE }).toArray();
  let saved = 0;
  for (const [_id, applications] of Map.groupBy(batch, ({ productionId }) => productionId)) {
    const production = await deps.productions.findOne({ _id }, { session });
    // When it was made is not stored. It cannot have been before the application was sent.
    const dated = applications.map((application) => ({ ...application, hiredAt: application.createdAt }));
    if (production) saved += (await saveHires(deps, transaction, production, dated)).length;
  }
  return saved;
}

/** Gives terms and a record to the hires that release 0.1.0 has made, and ends those that it has undone. */
export async function adoptHires(deps: Deps): Promise<void> {
  if (!(await deps.applications.findOne(OUT_OF_STEP, { projection: { _id: 1 } }))) return;
  while ((await deps.transact((transaction) => adoptBatch(deps, transaction))) > 0);
}
