import { dayOf } from '@filmhold/contracts/common/days';
import { roles } from '@filmhold/contracts/production/roles';
import type { Db } from 'mongodb';
import type { Deps } from '../deps.ts';
import { openingsOf, searchTokensOf, type StoredProduction } from '../postings/index.ts';

const BATCH_SIZE = 200;
const OLD_INDEX = 'openRuns.last_1_openRuns.first_1';

/**
 * Release 0.2.0 pooled the words of all positions in `searchTokens`, and their days in `openRuns`. Only the fields that
 * a search reads are written here, so no list gains or loses a production and no job alert is sent.
 */
export async function searchByPosition(db: Db, { now }: Deps): Promise<void> {
  const productions = db.collection<StoredProduction & { openRuns?: unknown }>('productions');
  const ids = await productions.distinct('_id', { openRuns: { $exists: true } });
  while (ids.length > 0) {
    const batch = await productions.find({ _id: { $in: ids.splice(0, BATCH_SIZE) } }).toArray();
    const writes = batch.map((production) => {
      const $set = production.facets.length > 0 && {
        searchTokens: searchTokensOf(production),
        openings: openingsOf(production, dayOf(now())),
      };
      const update = { $unset: { openRuns: true as const }, ...($set && { $set }) };
      return { updateOne: { filter: { _id: production._id }, update } };
    });
    if (writes.length > 0) await productions.bulkWrite(writes);
  }
  await productions.createIndexes([
    { key: { 'openings.runs.last': 1, 'openings.runs.first': 1 }, sparse: true },
    { key: { 'openings.tokens': 1, _id: 1 } },
  ]);
  if (await productions.indexExists(OLD_INDEX)) await productions.dropIndex(OLD_INDEX);

  // It did not record which positions a waiting daily mail was about, so the mail may be about any of them.
  await db
    .collection('alert_matches')
    .updateMany({ roles: { $exists: false } }, [
      { $set: { roles: { $cond: ['$dueAt', roles.map(({ id }) => id), []] } } },
    ]);
}
