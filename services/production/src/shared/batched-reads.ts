import DataLoader from 'dataloader';
import type { Collection, Document, Filter, WithId } from 'mongodb';
import type { Deps } from '../deps.ts';
import { perReplica } from './per-replica.ts';

/** Gathers the look-ups of one turn of the event loop into one query, outside any transaction. Nothing is cached. */
export function batched<Key, Found>(
  findAll: (deps: Deps, keys: readonly Key[]) => Promise<Found[]>,
): (deps: Deps, key: Key) => Promise<Found> {
  const options = { cache: false, maxBatchSize: 100, batchScheduleFn: setImmediate };
  const loaderOf = perReplica((deps) => new DataLoader((keys: readonly Key[]) => findAll(deps, keys), options));
  return (deps, key) => loaderOf(deps).load(key);
}

export function batchedById<Stored extends { _id: string }>(
  collectionOf: (deps: Deps) => Collection<Stored>,
  projection?: Document,
): (deps: Deps, id: string) => Promise<WithId<Stored> | undefined> {
  return batched(async (deps, ids: readonly string[]) => {
    const found = await collectionOf(deps)
      .find({ _id: { $in: ids } } as Filter<Stored>, { projection })
      .toArray();
    return ids.map((id) => found.find(({ _id }) => _id === id));
  });
}
