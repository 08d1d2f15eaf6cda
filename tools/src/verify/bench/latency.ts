import assert from 'node:assert/strict';
import { regionFilters } from '@filmhold/contracts/production/regions';
import { roles } from '@filmhold/contracts/production/roles';
import { inventPosting, pick } from '../../operator/seed/invent-posting.ts';
import type { Visitor } from '../../stack/demo/visitor.ts';
import { type Figure, median } from './figures.ts';

export type Probes = Record<string, () => Promise<unknown>>;
export type Medians = Record<string, number>;

const WARM_UP_ROUNDS = 30;
const ROUNDS = 100;
const FILTERED_LIST = 'List by role and region';
const SEARCHES = [
  // The words range from one that is in one posting of five hundred to one that is in all of them.
  ...['vinterlys', 'gaffer', 'koebenhavn', 'foto', 'lyd', 'film', 'opdigtet'].map((q) => ({ q })),
  ...['århus café', 'gaffer kortfilm', 'fotograf i århus'].map((q) => ({ q })),
  { q: 'gaffer', location: 'Fyn' },
  { q: 'film', paid: 'true' },
];

/** This word is in 100 postings at every size of site. The other words are in all of them, or in many. */
const RARE_WORD = 'zeppelinerhangar';
const RARE_SEARCHES = [RARE_WORD, `${RARE_WORD} er`, `film ${RARE_WORD} opdigtet`];

export async function rareWordProbes(poster: Visitor, searcher: Visitor): Promise<Probes> {
  for (let made = 0; made < 100; made++) {
    await poster.call('POST /api/production/add', { body: { ...inventPosting(), title: `Film om en ${RARE_WORD}` } });
  }
  async function search(q: string): Promise<void> {
    assert.equal((await searcher.call('GET /api/productions', { query: { q } })).total, 100);
  }
  return Object.fromEntries(RARE_SEARCHES.map((q) => [`Search "${q}"`, () => search(q)]));
}

export async function everydayProbes(producer: Visitor, worker: Visitor, ids: string[]): Promise<Probes> {
  const posting = { ...inventPosting(), positions: [{ role: 'fotograf' }] };
  const { productionId } = await producer.call('POST /api/production/add', { body: posting });
  const application = { productionId, position: 'fotograf', message: 'Opdigtet ansøgning', contactinfo: 'opdigtet' };
  const { applicationId } = await worker.call('POST /api/production/apply', { body: application });
  const start = { applicationId, initialMessage: 'Hej' };
  const { conversationId } = await producer.call('POST /api/conversations/create', { body: start });
  return {
    [FILTERED_LIST]: () =>
      worker.call('GET /api/productions', { query: { role: pick(roles).id, location: pick(regionFilters) } }),
    'Unfiltered list': () => worker.call('GET /api/productions'),
    Detail: () => worker.call('GET /api/production/:id', { params: { id: pick(ids) } }),
    'Current user': () => worker.call('GET /api/currentuser'),
    Apply: () => worker.call('POST /api/production/apply', { body: application }),
    Send: () =>
      worker.call('POST /api/conversations/:id/messages', { params: { id: conversationId }, body: { content: 'Hej' } }),
  };
}

export async function msOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The probes take turns, one request at a time, so that a busy moment weighs on all of them alike. */
export async function mediansOf(probes: Probes): Promise<Medians> {
  const times = Object.entries(probes).map(([name, probe]) => ({ name, probe, taken: [] as number[] }));
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { probe, taken } of times) {
      const started = performance.now();
      await probe();
      if (round >= 0) taken.push(performance.now() - started);
    }
  }
  return Object.fromEntries(times.map(({ name, taken }) => [name, median(taken)]));
}

export function ratio(what: string, ms = Number.NaN, againstMs = Number.NaN, atMost?: number): Figure {
  const measured = `${ms.toFixed(1)} / ${againstMs.toFixed(1)} ms`;
  return { what, measured, value: ms / againstMs, target: atMost ? { atMost } : undefined };
}

export async function measureSearch(visitor: Visitor, probes: Probes): Promise<Figure[]> {
  const searches = Object.fromEntries(
    SEARCHES.map((query) => [`Search ${JSON.stringify(query)}`, () => visitor.call('GET /api/productions', { query })]),
  );
  const list = Object.entries(probes).filter(([name]) => name === FILTERED_LIST);
  const medians = await mediansOf({ ...Object.fromEntries(list), ...searches });
  return Object.keys(searches).map((name) => ratio(name, medians[name], medians[FILTERED_LIST], 10));
}
