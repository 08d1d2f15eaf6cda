import { waitingStatuses } from '@filmhold/contracts/production/labels';
import type { Db } from 'mongodb';
import type { Deps } from '../deps.ts';
import { endOffers, readOffers, type StoredApplication } from '../hiring/index.ts';
import { readProductions } from '../postings/index.ts';

/** A talk could outlast its offer, and an offer the decline of its talk. This ends the one that was left. */
async function endStrayTalks(db: Db, deps: Deps): Promise<void> {
  const applications = db.collection<StoredApplication>('applications');
  const talkIds = await readOffers({ db }).distinct('applicationId', { status: 'open' });
  const talked = { $in: talkIds.filter((id) => id !== undefined) };
  for (const { _id, productionId } of await applications.find({ _id: talked, status: 'declined' }).toArray()) {
    await deps.transact(async (transaction) => {
      const production = await readProductions(deps).findOne({ _id: productionId }, { session: transaction.session });
      if (production) await endOffers(deps, transaction, production, { applicationId: _id }, 'withdrawn');
    });
  }

  // Someone who has been hired has terms, so these people have done nothing but talk.
  const onlyTalked = { madeByOffer: true, terms: { $exists: false } } as const;
  await applications.updateMany(
    { ...onlyTalked, _id: talked, status: { $in: waitingStatuses } },
    { $set: { beforeTalk: 'none' } },
  );
  await applications.deleteMany({ ...onlyTalked, beforeTalk: { $exists: false } });
}

/** A drop-out was news for as long as their position had a place left. */
async function markGaps(db: Db): Promise<void> {
  const applications = db.collection<StoredApplication>('applications');
  const ids = await applications.distinct('productionId', { status: 'withdrawn' });
  for await (const { _id: productionId, positions } of readProductions({ db }).find({ _id: { $in: ids } })) {
    const roles = positions.filter(({ hired, count }) => hired < count).map(({ role }) => role);
    await applications.updateMany(
      { productionId, role: { $in: roles }, status: 'withdrawn' },
      { $set: { leftGap: true } },
    );
  }
}

/** Release 0.1.0 left the offers of a production that it deleted. */
async function removeOrphanedOffers(db: Db): Promise<void> {
  const offered = await readOffers({ db }).distinct('productionId');
  const existing = new Set(await readProductions({ db }).distinct('_id', { _id: { $in: offered } }));
  await db.collection('offers').deleteMany({ productionId: { $in: offered.filter((id) => !existing.has(id)) } });
}

/** Each hire reads its position's crew. MongoDB would use the old index for that, and read the whole site's hires. */
async function indexCrews(db: Db): Promise<void> {
  const applications = db.collection('applications');
  await applications.createIndex({ productionId: 1, status: 1, role: 1 });
  if (await applications.indexExists('status_1_hiredAt_1')) await applications.dropIndex('status_1_hiredAt_1');
}

export async function bringLifeCycleInStep(db: Db, deps: Deps): Promise<void> {
  await indexCrews(db);
  await removeOrphanedOffers(db);
  await endStrayTalks(db, deps);
  await markGaps(db);
}
