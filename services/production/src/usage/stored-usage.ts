import { openDatabase } from '@filmhold/service-kit/database/connect';
import { unavailable } from '@filmhold/service-kit/refusal';
import { after, MINUTE } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { collection } from '../shared/collection.ts';
import { countUsage, type Usage } from './count-usage.ts';

const LONGEST_COUNT_MS = 10 * MINUTE;
/** A large site counts more seldom, so that counting takes a fiftieth of the time at most. */
const PAUSE = { atLeastMs: MINUTE, timesTheCount: 50 };
const LATEST = { _id: 'latest' } as const;

const usageOf = collection<{ _id: 'latest'; dueAt: Date; usage?: Usage }>('usage');

export async function recountUsage(deps: Deps): Promise<void> {
  const { db, settings, now } = deps;
  const stored = usageOf(deps);
  const startedAt = now();
  await stored.updateOne(LATEST, { $setOnInsert: { dueAt: startedAt } }, { upsert: true });
  const claim = { $set: { dueAt: after(startedAt, LONGEST_COUNT_MS) } };
  if (!(await stored.findOneAndUpdate({ ...LATEST, dueAt: { $lte: startedAt } }, claim))) return;

  // A count may take far longer than a request is allowed to.
  const unhurried = openDatabase(settings.MONGODB_URL, db.databaseName, LONGEST_COUNT_MS);
  const usage = await countUsage(unhurried, startedAt).finally(() => unhurried.client.close());
  const pauseMs = Math.max(PAUSE.atLeastMs, PAUSE.timesTheCount * (now().getTime() - startedAt.getTime()));
  await stored.updateOne(LATEST, { $set: { usage, dueAt: after(now(), pauseMs) } });
}

export async function showUsage(deps: Deps): Promise<Usage> {
  const usage = (await usageOf(deps).findOne(LATEST))?.usage;
  if (!usage) throw unavailable(new Error('The first count of the usage has yet to end'));
  return usage;
}
