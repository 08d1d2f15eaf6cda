import type { EventData } from '@filmhold/contracts/events';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { EventHandler } from '@filmhold/service-kit/service';
import { after, DAY, MINUTE } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { isNewerThan } from '../model/last-known-state.ts';
import { stillManagedBy } from '../store/last-known-states.ts';
import { anyErased, queueMail } from '../store/queue-mail.ts';
import { newApplicationsMail } from './new-applications-mail.ts';

const BATCH_WINDOW_MS = 10 * MINUTE;
const MARKER_LIFETIME_MS = 365 * DAY;

async function markFirstApplication(
  { firstApplicationMarkers, now }: Deps,
  { session }: Transaction,
  { productionId, managerIds: [ownerId] }: EventData<'application.submitted'>,
): Promise<boolean> {
  const { upsertedCount } = await firstApplicationMarkers.updateOne(
    { _id: productionId },
    { $setOnInsert: { ownerId, expiresAt: after(now(), MARKER_LIFETIME_MS) } },
    { upsert: true, session },
  );
  return upsertedCount === 1;
}

export const batchApplication: EventHandler<Deps, 'application.submitted'> = async (deps, event, transaction) => {
  const { session } = transaction;
  const application = event.data;
  const lastKnown = await deps.lastKnownStates.findOne({ _id: application.applicationId }, { session });
  if (lastKnown?.state === 'gone' && isNewerThan(lastKnown, event)) return;
  if (await anyErased(deps, transaction, [application.applicant.userId, application.managerIds[0]])) return;

  const isFirst = await markFirstApplication(deps, transaction, application);
  const { managerIds, ...facts } = application;
  const newApplication = { ...facts, ownerId: managerIds[0] };
  for (const _id of managerIds) {
    if (await anyErased(deps, transaction, [_id])) continue;
    const { upsertedCount: startedBatch } = await deps.applicationBatches.updateOne(
      { _id },
      { $setOnInsert: { quietUntil: after(deps.now(), BATCH_WINDOW_MS), arrivals: [] } },
      { upsert: true, session },
    );
    if (isFirst || startedBatch) await queueMail(deps, transaction, newApplicationsMail(_id, [newApplication]));
    else await deps.applicationBatches.updateOne({ _id }, { $push: { arrivals: newApplication } }, { session });
  }
};

async function sendBatch(deps: Deps, transaction: Transaction, _id: string): Promise<void> {
  const { applicationBatches, now } = deps;
  const { session } = transaction;
  const due = await applicationBatches.findOneAndDelete({ _id, quietUntil: { $lte: now() } }, { session });
  const [first, ...rest] = await stillManagedBy(deps, _id, due?.arrivals ?? []);
  if (!first) return;
  await applicationBatches.insertOne({ _id, quietUntil: after(now(), BATCH_WINDOW_MS), arrivals: [] }, { session });
  await queueMail(deps, transaction, newApplicationsMail(_id, [first, ...rest]));
}

export async function sendDueBatches(deps: Deps): Promise<void> {
  for (const managerId of await deps.applicationBatches.distinct('_id', { quietUntil: { $lte: deps.now() } })) {
    await deps.transact((transaction) => sendBatch(deps, transaction, managerId));
  }
}
