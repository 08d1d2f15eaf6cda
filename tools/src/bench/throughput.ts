import assert from 'node:assert/strict';
import { setInterval } from 'node:timers/promises';
import { callUrl } from '@filmhold/contracts/call-address';
import { idsOf, productionTypes } from '@filmhold/contracts/hiring';
import { regionFilters } from '@filmhold/contracts/regions';
import { roles } from '@filmhold/contracts/roles';
import autocannon from 'autocannon';
import type { Visitor } from '../demo/visitor.ts';
import { seeded } from '../faults/run/random.ts';
import { inventPosting, pick } from '../seed/invent-posting.ts';
import { addToBaseline } from './baseline-data.ts';
import type { BenchSite } from './bench-site.ts';
import { type Figure, median } from './figures.ts';

const CONNECTIONS = 32;
const ROUNDS = 3;
const ROUND_SECONDS = 10;
const NEW_POSTING_EVERY_MS = 5000;
const REPLIES_COMPARED = 300;

export const everyListPath = ['', ...roles.map(({ id }) => id)].flatMap((role) =>
  ['', ...regionFilters].flatMap((location) =>
    ['', ...idsOf(productionTypes)].flatMap((type) =>
      ['', 'true'].map((paid) => callUrl('GET /api/productions', {}, { role, location, type, paid })),
    ),
  ),
);

/** Each connection goes round its own share of the paths, built beforehand, since the load shares the cores too. */
async function load(url: string, paths: string[], bound: { duration: number } | { amount: number }): Promise<number> {
  let connection = 0;
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    ...bound,
    headers: { 'accept-encoding': 'gzip, br' },
    setupClient(client) {
      const share = connection++;
      client.setRequests(paths.filter((_, index) => index % CONNECTIONS === share).map((path) => ({ path })));
    },
  });
  assert.deepEqual({ failed: result.errors, refused: result.non2xx }, { failed: 0, refused: 0 }, url);
  return result['2xx'] / result.duration;
}

async function assertSameReplies(site: BenchSite, paths: string[]): Promise<void> {
  for (const path of paths) {
    const urls = [site.baselineUrl, site.url, site.uncachedUrl];
    const [expected, ...others] = await Promise.all(
      urls.map(async (url) => {
        const { production, productions, total } = await (await fetch(url + path)).json();
        return production ? [production.id, production.title, production.description] : { productions, total };
      }),
    );
    assert.deepEqual(others, [expected, expected], `${path} differs from the baseline`);
  }
}

/** Each posting must be first in the very next read. The baseline gets it too. */
async function keepPosting(site: BenchSite, producer: Visitor, signal: AbortSignal): Promise<void> {
  for await (const _ of setInterval(NEW_POSTING_EVERY_MS)) {
    if (signal.aborted) return;
    const { productionId } = await producer.call('POST /api/production/add', { body: inventPosting() });
    const { productions } = await producer.call('GET /api/productions');
    assert.equal(productions[0]?.id, productionId, 'A new posting was not in the next read');
    await addToBaseline(site.baselineDb, productions.slice(0, 1));
  }
}

async function compare(site: BenchSite, name: string, ordered: string[]): Promise<Figure[]> {
  const paths = seeded(1).shuffle(ordered);
  const rivals = [site.baselineUrl, site.uncachedUrl, site.url].map((url) => ({ url, rates: [] as number[] }));
  for (const { url } of rivals) await load(url, paths, { amount: paths.length + CONNECTIONS });
  // They take turns, so that a slow minute of the machine weighs on all of them alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { url, rates } of rivals) rates.push(await load(url, paths, { duration: ROUND_SECONDS }));
  }
  const [baseline = 0, uncached = 0, cached = 0] = rivals.map(({ rates }) => median(rates));

  const against = (rate: number): Omit<Figure, 'what'> => ({
    measured: `${rate.toFixed(0)} / ${baseline.toFixed(0)} req/s`,
    value: rate / baseline,
  });
  return [
    { what: `${name} against the baseline`, ...against(cached), target: { atLeast: 5 } },
    { what: `${name} with the cache off`, ...against(uncached), target: { atLeast: 0.6 } },
  ];
}

export async function measureThroughput(site: BenchSite, producer: Visitor, ids: string[]): Promise<Figure[]> {
  const detailPaths = ids.map((id) => `/api/production/${id}`);
  const done = new AbortController();
  const measure = async (): Promise<Figure[]> => [
    ...(await compare(site, 'List', everyListPath)),
    ...(await compare(site, 'Detail', detailPaths)),
  ];
  const [figures] = await Promise.all([
    measure().finally(() => done.abort()),
    keepPosting(site, producer, done.signal),
  ]);
  const sample = Array.from({ length: REPLIES_COMPARED }, () => pick(pick([everyListPath, detailPaths])));
  await assertSameReplies(site, ['/api/productions', '/api/productions?paid=true', ...sample]);
  return figures;
}
