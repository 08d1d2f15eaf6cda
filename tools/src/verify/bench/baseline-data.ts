import { isPaid } from '@filmhold/contracts/production/pay';
import { regions } from '@filmhold/contracts/production/regions';
import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';
import type { Db } from 'mongodb';
import { Visitor } from '../../stack/demo/visitor.ts';

function offersOf({ location, positions }: ProductionSummary): string[] {
  const offers = positions.flatMap(({ role, remote, pay }) =>
    ['', role].flatMap((asked) =>
      ['', ...(remote ? regions : [location])].flatMap((place) =>
        ['', isPaid(pay) ? 'true' : ''].map((paid) => [asked, place, paid].join('|')),
      ),
    ),
  );
  return [...new Set(offers)];
}

export async function addToBaseline(db: Db, productions: ProductionSummary[]): Promise<void> {
  const postings = productions.map((production) => ({ ...production, offers: offersOf(production) }));
  await db.collection<(typeof postings)[number]>('postings').insertMany(postings);
}

/** Gives the baseline the same postings, as the product's public list shows them. Resolves to their ids. */
export async function copyToBaseline(siteUrl: string, db: Db): Promise<string[]> {
  const visitor = new Visitor(siteUrl);
  const ids: string[] = [];
  for (let page = 1; ; page++) {
    const { productions } = await visitor.call('GET /api/productions', { query: { page: String(page), limit: '50' } });
    if (productions.length === 0) return ids;
    await addToBaseline(db, productions);
    ids.push(...productions.map(({ id }) => id));
  }
}
