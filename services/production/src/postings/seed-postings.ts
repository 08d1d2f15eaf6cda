import { instant } from '@filmhold/contracts/common/fields';
import { productionBody } from '@filmhold/contracts/production/inputs/production';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Command } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { queuePublicChange } from '../public-changes/index.ts';
import { insertInBatches } from '../shared/insert-in-batches.ts';
import { derive } from './derive.ts';
import { newProduction, postingFrom } from './posting-form.ts';
import { productionsOf, type StoredProduction } from './production.ts';

const seededPosting = productionBody.safeExtend({ createdAt: instant });

function productionFrom(json: unknown, now: Date): StoredProduction {
  const posting = seededPosting.parse(json);
  const owner = { userId: newId(), name: 'Opdigtet producent' };
  return derive(newProduction(postingFrom(posting, null), owner, new Date(posting.createdAt)), undefined, now);
}

/** This command is for benchmarks. The postings belong to no real account, and keep their given dates. */
export const seedPostings: Command<Deps> = {
  usage: '(reads invented postings from standard input, one JSON object a line)',
  async run(deps) {
    // This bypasses `saveProduction`, which takes one production at a time and would queue job alerts for each.
    async function insert(transaction: Transaction, batch: StoredProduction[]): Promise<void> {
      const { session } = transaction;
      if (await productionsOf(deps).findOne({ _id: batch[0]?._id }, { session })) return;
      await productionsOf(deps).insertMany(batch, { session });
      await queuePublicChange(deps, transaction, { before: [], after: batch });
    }
    return `${await insertInBatches(deps, (json) => productionFrom(json, deps.now()), insert)} invented productions added.`;
  },
};
