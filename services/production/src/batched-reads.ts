import DataLoader from 'dataloader';
import type { Collection, Document, Filter, WithId } from 'mongodb';
import type { StoredApplication } from './model/application.ts';

export type FindById<Stored> = (id: string) => Promise<WithId<Stored> | undefined>;

type Applicant = Pick<StoredApplication, 'productionId' | 'userId'>;

/** One person's applications to one production, newest first. */
export type FindOwnApplications = (applicant: Applicant) => Promise<StoredApplication[]>;

/** Batches the lookups of one event loop turn into one query. Results are not cached. */
function batched<Key, Found>(findAll: (keys: readonly Key[]) => Promise<Found[]>): (key: Key) => Promise<Found> {
  const loader = new DataLoader(findAll, { cache: false, maxBatchSize: 100, batchScheduleFn: setImmediate });
  return (key) => loader.load(key);
}

export function batchFindById<Stored extends { _id: string }>(
  collection: Collection<Stored>,
  projection?: Document,
): FindById<Stored> {
  return batched(async (ids) => {
    const found = await collection.find({ _id: { $in: ids } } as Filter<Stored>, { projection }).toArray();
    return ids.map((id) => found.find(({ _id }) => _id === id));
  });
}

export function batchFindOwnApplications(applications: Collection<StoredApplication>): FindOwnApplications {
  return batched(async (applicants) => {
    const found = await applications
      .find({
        productionId: { $in: applicants.map(({ productionId }) => productionId) },
        userId: { $in: applicants.map(({ userId }) => userId) },
      })
      .sort({ createdAt: -1 })
      .toArray();
    return applicants.map(({ productionId, userId }) =>
      found.filter((each) => each.productionId === productionId && each.userId === userId),
    );
  });
}
