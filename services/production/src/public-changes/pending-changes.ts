import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { batchedById } from '../shared/batched-reads.ts';
import { collection } from '../shared/collection.ts';
import { perReplica } from '../shared/per-replica.ts';
import { PUBLIC_VERSION_ID, publicChangesOf, publicVersionOf } from './change-log.ts';
import { createSharedRun } from './shared-run.ts';

/**
 * The number of productions that match a facet is stored, because counting on each request gets slower as the site
 * grows.
 */
export interface FacetCount {
  _id: string;
  count: number;
}

export const facetCountsOf = collection<FacetCount>('facet_counts');

const findFacetCount = batchedById(facetCountsOf);

export async function countInFacet(deps: Deps, facet: string): Promise<number> {
  return (await findFacetCount(deps, facet))?.count ?? 0;
}

/** A pending change is what a committed transaction has yet to do to the counters and the change log. */
export interface PendingChange {
  _id: string;
  tags: string[];
  counts: [facet: string, delta: number][];
}

export const pendingChangesOf = collection<PendingChange>('pending_changes');

const BATCH_SIZE = 200;

/** A production or a profile, with the lists that it is in. */
export interface Listed {
  _id: string;
  facets: string[];
}

function sumByFacet(counts: PendingChange['counts']): PendingChange['counts'] {
  const sums = new Map<string, number>();
  for (const [facet, delta] of counts) sums.set(facet, (sums.get(facet) ?? 0) + delta);
  return [...sums].filter(([, sum]) => sum !== 0);
}

/** Resolves to the number of changes that it applied. */
async function applyBatch(deps: Deps, { session }: Transaction): Promise<number> {
  const pending = await pendingChangesOf(deps)
    .find({}, { session, sort: { _id: 1 }, limit: BATCH_SIZE })
    .toArray();
  if (pending.length === 0) return 0;
  const before = await publicVersionOf(deps).findOneAndUpdate(
    { _id: PUBLIC_VERSION_ID },
    { $setOnInsert: { epoch: newId() }, $inc: { version: 1 } },
    { session, upsert: true },
  );
  const tags = [...new Set(pending.flatMap((change) => change.tags))];
  await publicChangesOf(deps).insertOne({ _id: (before?.version ?? 0) + 1, tags, at: new Date() }, { session });
  const writes = sumByFacet(pending.flatMap(({ counts }) => counts)).map(([_id, count]) => ({
    updateOne: { filter: { _id }, update: { $inc: { count } }, upsert: true },
  }));
  if (writes.length > 0) await facetCountsOf(deps).bulkWrite(writes, { session });
  await pendingChangesOf(deps).deleteMany({ _id: { $in: pending.map(({ _id }) => _id) } }, { session });
  return pending.length;
}

const sharedRunOf = perReplica(createSharedRun);

/** Applies all that is pending now. Calls that come while it runs share the next run. */
export function applyPendingChanges(deps: Deps): Promise<void> {
  return sharedRunOf(deps)(async () => {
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
  await pendingChangesOf(deps).insertOne({ _id: newId(), tags, counts }, { session });
  // If this fails, a timer applies it.
  afterCommit(() =>
    applyPendingChanges(deps).catch((error: unknown) => deps.log.warn({ err: error }, 'a change waits')),
  );
}
