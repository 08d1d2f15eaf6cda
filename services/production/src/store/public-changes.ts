import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from '../model/production.ts';
import { type PendingChange, PUBLIC_VERSION_ID } from '../model/public-change.ts';

const BATCH_SIZE = 200;

export type Listed = Pick<StoredProduction, '_id' | 'facets'>;

function sumByFacet(counts: PendingChange['counts']): PendingChange['counts'] {
  const sums = new Map<string, number>();
  for (const [facet, delta] of counts) sums.set(facet, (sums.get(facet) ?? 0) + delta);
  return [...sums].filter(([, sum]) => sum !== 0);
}

/** Resolves to the number of changes that it applied. */
async function applyBatch(deps: Deps, { session }: Transaction): Promise<number> {
  const pending = await deps.pendingChanges.find({}, { session, sort: { _id: 1 }, limit: BATCH_SIZE }).toArray();
  if (pending.length === 0) return 0;
  const before = await deps.publicVersion.findOneAndUpdate(
    { _id: PUBLIC_VERSION_ID },
    { $setOnInsert: { epoch: newId() }, $inc: { version: 1 } },
    { session, upsert: true },
  );
  const tags = [...new Set(pending.flatMap((change) => change.tags))];
  await deps.publicChanges.insertOne({ _id: (before?.version ?? 0) + 1, tags, at: new Date() }, { session });
  const writes = sumByFacet(pending.flatMap(({ counts }) => counts)).map(([_id, count]) => ({
    updateOne: { filter: { _id }, update: { $inc: { count } }, upsert: true },
  }));
  if (writes.length > 0) await deps.facetCounts.bulkWrite(writes, { session });
  await deps.pendingChanges.deleteMany({ _id: { $in: pending.map(({ _id }) => _id) } }, { session });
  return pending.length;
}

/** Applies all that is pending now. Calls that come while it runs share the next run. */
export function applyPendingChanges(deps: Deps): Promise<void> {
  return deps.sharedRun(async () => {
    while ((await deps.transact((transaction) => applyBatch(deps, transaction))) === BATCH_SIZE);
  });
}

/**
 * Updates the list counts, and makes gateways drop the cached pages and lists of these productions. Every posting
 * shares those documents, so they are written after the commit, for many transactions at once. A list that is
 * never cached needs no tags for its facets.
 */
export async function queuePublicChange(
  deps: Deps,
  { session, afterCommit }: Transaction,
  { before, after, tagsFacets = true }: { before: Listed[]; after: Listed[]; tagsFacets?: boolean },
): Promise<void> {
  const countAs = (delta: number, productions: Listed[]): PendingChange['counts'] =>
    productions.flatMap(({ facets }) => facets.map((facet): [string, number] => [facet, delta]));
  const tags = [...new Set([...before, ...after].flatMap(({ _id, facets }) => [_id, ...(tagsFacets ? facets : [])]))];
  const counts = sumByFacet([...countAs(-1, before), ...countAs(1, after)]);
  await deps.pendingChanges.insertOne({ _id: newId(), tags, counts }, { session });
  // If this fails, a timer applies it.
  afterCommit(() =>
    applyPendingChanges(deps).catch((error: unknown) => deps.log.warn({ err: error }, 'a change waits')),
  );
}
