import { createInterface } from 'node:readline';
import { productionBody } from '@filmhold/contracts/calls/production-input';
import { instant } from '@filmhold/contracts/fields';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { refusalFor } from '@filmhold/service-kit/http/handle-errors';
import type { Command } from '@filmhold/service-kit/service';
import pRetry from 'p-retry';
import type { Deps } from '../deps.ts';
import { derive } from '../model/derive.ts';
import { newProduction } from '../model/new-production.ts';
import { postingFrom } from '../model/posting-form.ts';
import type { StoredProduction } from '../model/production.ts';
import { queuePublicChange } from '../store/public-changes.ts';

const BATCH_SIZE = 100;
const seededPosting = productionBody.safeExtend({ createdAt: instant });

function productionFrom(line: string, now: Date): StoredProduction {
  const posting = seededPosting.parse(JSON.parse(line));
  const owner = { userId: newId(), name: 'Opdigtet producent' };
  return derive(newProduction(postingFrom(posting, null), owner, new Date(posting.createdAt)), undefined, now);
}

/** Bypasses `saveProduction`, which takes one production at a time and would queue job alerts for each. */
function insert(deps: Deps, productions: StoredProduction[]): Promise<void> {
  const ids = productions.map(({ _id }) => _id);
  async function insertOnce(transaction: Transaction): Promise<void> {
    const { session } = transaction;
    // A try that timed out may have committed.
    if (await deps.productions.findOne({ _id: { $in: ids } }, { session })) return;
    await deps.productions.insertMany(productions, { session });
    await queuePublicChange(deps, transaction, { before: [], after: productions });
  }
  return pRetry(() => deps.transact(insertOnce), {
    shouldRetry: ({ error }) => refusalFor(error).status === 503,
    maxTimeout: 5000,
  });
}

/** For benchmarks. The postings belong to no real account, keep their given dates, and trigger no job alerts. */
export const seedPostings: Command<Deps> = {
  usage: '(reads invented postings from standard input, one JSON object a line)',
  async run(deps) {
    const batch: StoredProduction[] = [];
    let count = 0;
    for await (const line of createInterface({ input: process.stdin })) {
      batch.push(productionFrom(line, deps.now()));
      count++;
      if (batch.length === BATCH_SIZE) await insert(deps, batch.splice(0));
    }
    if (batch.length > 0) await insert(deps, batch);
    return `${count} invented productions added.`;
  },
};
