import type { EventData } from '@filmhold/contracts/events';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { EventHandler } from '@filmhold/service-kit/service';
import { after, DAY, MINUTE } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { anyErased, queueMail } from '../sending/queue-mail.ts';
import { isNewerThan } from '../standing.ts';
import { type Arrival, newApplicationsMail } from './new-applications-mail.ts';

const QUIET_MS = 10 * MINUTE;
const NOTICED_MS = 365 * DAY;

/** The applications that a manager has yet to hear of. It lasts until ten minutes have passed without one. */
export interface Gathering {
  _id: string;
  quietUntil: Date;
  arrivals: Arrival[];
}

/** A production that has had its first application. */
export interface NoticedProduction {
  _id: string;
  ownerId?: string;
  expiresAt: Date;
}

async function isFirstTo(
  { noticedProductions, now }: Deps,
  { session }: Transaction,
  { productionId, managerIds: [ownerId] }: EventData<'application.submitted'>,
): Promise<boolean> {
  const { upsertedCount } = await noticedProductions.updateOne(
    { _id: productionId },
    { $setOnInsert: { ownerId, expiresAt: after(now(), NOTICED_MS) } },
    { upsert: true, session },
  );
  return upsertedCount === 1;
}

export const gatherApplication: EventHandler<Deps, 'application.submitted'> = async (deps, event, transaction) => {
  const { session } = transaction;
  const arrival = event.data;
  const standing = await deps.standings.findOne({ _id: arrival.applicationId }, { session });
  if (standing?.state === 'gone' && isNewerThan(standing, event)) return;
  if (await anyErased(deps, transaction, [arrival.applicant.userId, arrival.managerIds[0]])) return;

  const isFirst = await isFirstTo(deps, transaction, arrival);
  const { managerIds, ...facts } = arrival;
  const news = { ...facts, ownerId: managerIds[0] };
  for (const _id of managerIds) {
    if (await anyErased(deps, transaction, [_id])) continue;
    const { upsertedCount: wasIdle } = await deps.gatherings.updateOne(
      { _id },
      { $setOnInsert: { quietUntil: after(deps.now(), QUIET_MS), arrivals: [] } },
      { upsert: true, session },
    );
    if (isFirst || wasIdle) await queueMail(deps, transaction, newApplicationsMail(_id, [news]));
    else await deps.gatherings.updateOne({ _id }, { $push: { arrivals: news } }, { session });
  }
};

async function sendGathering(deps: Deps, transaction: Transaction, _id: string): Promise<void> {
  const { gatherings, now } = deps;
  const { session } = transaction;
  const due = await gatherings.findOneAndDelete({ _id, quietUntil: { $lte: now() } }, { session });
  const [first, ...rest] = due?.arrivals ?? [];
  if (!first) return;
  await gatherings.insertOne({ _id, quietUntil: after(now(), QUIET_MS), arrivals: [] }, { session });
  await queueMail(deps, transaction, newApplicationsMail(_id, [first, ...rest]));
}

export async function sendGatheredApplications(deps: Deps): Promise<void> {
  for (const managerId of await deps.gatherings.distinct('_id', { quietUntil: { $lte: deps.now() } })) {
    await deps.transact((transaction) => sendGathering(deps, transaction, managerId));
  }
}
