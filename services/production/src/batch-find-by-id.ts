import DataLoader from 'dataloader';
import type { Collection, Document, Filter, WithId } from 'mongodb';

export type FindById<Stored> = (id: string) => Promise<WithId<Stored> | undefined>;

/** Batches the lookups of one event loop turn into one query. Results are not cached. */
export function batchFindById<Stored extends { _id: string }>(
  collection: Collection<Stored>,
  projection?: Document,
): FindById<Stored> {
  async function findAll(ids: readonly string[]): Promise<(WithId<Stored> | undefined)[]> {
    const found = await collection.find({ _id: { $in: ids } } as Filter<Stored>, { projection }).toArray();
    return ids.map((id) => found.find(({ _id }) => _id === id));
  }
  const loader = new DataLoader(findAll, { cache: false, maxBatchSize: 100, batchScheduleFn: setImmediate });
  return (id) => loader.load(id);
}
