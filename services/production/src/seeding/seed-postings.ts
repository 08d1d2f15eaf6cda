import { createInterface } from 'node:readline';
import { productionBody } from '@filmhold/contracts/calls/production-input';
import { instant } from '@filmhold/contracts/fields';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Command } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { countFacetChange } from '../listing/facet-counts.ts';
import { notePublicChange } from '../listing/public-changes.ts';
import { derive } from '../productions/derive.ts';
import { newProduction } from '../productions/new-production.ts';
import { postingFrom } from '../productions/posting.ts';
import type { StoredProduction } from '../productions/production.ts';

const BATCH = 100;
const seededPosting = productionBody.safeExtend({ createdAt: instant });

function productionFrom(line: string, now: Date): StoredProduction {
  const posting = seededPosting.parse(JSON.parse(line));
  const owner = { userId: newId(), name: 'Opdigtet producent' };
  return derive(newProduction(postingFrom(posting, null), owner, new Date(posting.createdAt)), undefined, now);
}

function insert(deps: Deps, productions: StoredProduction[]): Promise<void> {
  return deps.transact(async ({ session }) => {
    await deps.productions.insertMany(productions, { session });
    await countFacetChange(
      deps,
      session,
      [],
      productions.flatMap(({ facets }) => facets),
    );
    await notePublicChange(deps, session, productions);
  });
}

/** For benchmarks: the postings have no account behind them, keep their dates, and send no alerts. */
export const seedPostings: Command<Deps> = {
  usage: '(reads invented postings from standard input, one JSON object a line)',
  async run(deps) {
    const batch: StoredProduction[] = [];
    let count = 0;
    for await (const line of createInterface({ input: process.stdin })) {
      batch.push(productionFrom(line, deps.now()));
      count++;
      if (batch.length === BATCH) await insert(deps, batch.splice(0));
    }
    if (batch.length > 0) await insert(deps, batch);
    return `${count} invented productions added.`;
  },
};
