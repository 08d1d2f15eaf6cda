import { instant } from '@filmhold/contracts/common/fields';
import { productionBody } from '@filmhold/contracts/production/inputs/production';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Command } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { derive } from '../model/derive.ts';
import { newProduction } from '../model/new-production.ts';
import { postingFrom } from '../model/posting-form.ts';
import type { StoredProduction } from '../model/production.ts';
import { queuePublicChange } from '../store/public-changes.ts';
import { insertInBatches } from './insert-in-batches.ts';

const seededPosting = productionBody.safeExtend({ createdAt: instant });

function productionFrom(json: unknown, now: Date): StoredProduction {
  const posting = seededPosting.parse(json);
  const owner = { userId: newId(), name: 'Opdigtet producent' };
  return derive(newProduction(postingFrom(posting, null), owner, new Date(posting.createdAt)), undefined, now);
}

/** For benchmarks. The postings belong to no real account and keep their given dates. */
export const seedPostings: Command<Deps> = {
  usage: '(reads invented postings from standard input, one JSON object a line)',
  async run(deps) {
    // Bypasses `saveProduction`, which takes one production at a time and would queue job alerts for each.
    async function insert(transaction: Transaction, batch: StoredProduction[]): Promise<void> {
      const { session } = transaction;
      if (await deps.productions.findOne({ _id: batch[0]?._id }, { session })) return;
      await deps.productions.insertMany(batch, { session });
      await queuePublicChange(deps, transaction, { before: [], after: batch });
    }
    return `${await insertInBatches(deps, (json) => productionFrom(json, deps.now()), insert)} invented productions added.`;
  },
};
