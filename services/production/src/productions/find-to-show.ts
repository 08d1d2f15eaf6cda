import DataLoader from 'dataloader';
import type { Collection } from 'mongodb';
import { type StoredProduction, TO_SHOW } from './production.ts';

export type FindToShow = (id: string) => Promise<StoredProduction | undefined>;

/** Requests that arrive in the same turn of the event loop share one query. Nothing is remembered. */
export function createFindToShow(productions: Collection<StoredProduction>): FindToShow {
  async function findAll(ids: readonly string[]): Promise<(StoredProduction | undefined)[]> {
    const found = await productions.find({ _id: { $in: ids } }, { projection: TO_SHOW }).toArray();
    return ids.map((id) => found.find(({ _id }) => _id === id));
  }
  const loader = new DataLoader(findAll, { cache: false, maxBatchSize: 100, batchScheduleFn: setImmediate });
  return (id) => loader.load(id);
}
