import assert from 'node:assert/strict';
import { setInterval } from 'node:timers/promises';
import { callUrl } from '@filmhold/contracts/common/call-address';
import { idsOf } from '@filmhold/contracts/common/labels';
import { productionTypes } from '@filmhold/contracts/production/labels';
import { regionFilters } from '@filmhold/contracts/production/regions';
import { roles } from '@filmhold/contracts/production/roles';
import { inventPosting, pick } from '../../operator/seed/invent-posting.ts';
import type { Visitor } from '../../stack/demo/visitor.ts';
import { addToBaseline } from './baseline-data.ts';
import type { BenchSite } from './bench-site.ts';
import type { Figure } from './figures.ts';
import { rateRatio, ratesOf } from './load.ts';
import { newMember } from './members.ts';

const NEW_POSTING_EVERY_MS = 5000;
const REPLIES_COMPARED = 300;

export const everyListPath = ['', ...roles.map(({ id }) => id)].flatMap((role) =>
  ['', ...regionFilters].flatMap((location) =>
    ['', ...idsOf(productionTypes)].flatMap((type) =>
      ['', 'true'].map((paid) => callUrl('GET /api/productions', {}, { role, location, type, paid })),
    ),
  ),
);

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

async function whilePosting(site: BenchSite, measure: () => Promise<Figure[]>): Promise<Figure[]> {
  const producer = await newMember(site);
  const done = new AbortController();
  const [figures] = await Promise.all([
    measure().finally(() => done.abort()),
    keepPosting(site, producer, done.signal),
  ]);
  return figures;
}

async function againstBaseline(site: BenchSite, name: string, paths: string[]): Promise<Figure[]> {
  const { baseline, uncached, cached } = await ratesOf({
    baseline: { url: site.baselineUrl, paths },
    uncached: { url: site.uncachedUrl, paths },
    cached: { url: site.url, paths },
  });
  return [
    rateRatio(`${name} against the baseline`, cached, baseline, 5),
    rateRatio(`${name} with the cache off`, uncached, baseline, 0.6),
  ];
}

export async function measureThroughput(site: BenchSite, ids: string[]): Promise<Figure[]> {
  const detailPaths = ids.map((id) => `/api/production/${id}`);
  const figures = await whilePosting(site, async () => [
    ...(await againstBaseline(site, 'List', everyListPath)),
    ...(await againstBaseline(site, 'Detail', detailPaths)),
  ]);
  const sample = Array.from({ length: REPLIES_COMPARED }, () => pick(pick([everyListPath, detailPaths])));
  await assertSameReplies(site, ['/api/productions', '/api/productions?paid=true', ...sample]);
  return figures;
}

/** Measures the pages that people ask for against the cached list. */
export function measurePages(site: BenchSite, ids: string[], crowd: Visitor[]): Promise<Figure[]> {
  const { url } = site;
  return whilePosting(site, async () => {
    const { list, front, page, member } = await ratesOf({
      list: { url, paths: everyListPath },
      front: { url, paths: ['/'] },
      page: { url, paths: ids.map((id) => `/produktioner/${id}`) },
      member: {
        url,
        paths: ids.map((id) => `/api/production/${id}?brief=true`),
        cookies: crowd.map(({ cookie }) => cookie),
      },
    });
    return [
      rateRatio("The front page's HTML against the list", front, list, 0.5),
      rateRatio("A production's HTML against the list", page, list, 0.5),
      rateRatio("A member's detail against the list", member, list, 0.15),
    ];
  });
}
