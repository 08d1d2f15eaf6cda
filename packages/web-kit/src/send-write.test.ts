import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isUnanswered } from './api-error.ts';
import { type Attempt, isRemembered, sendWrite } from './send-write.ts';

const HOUR_MS = 3_600_000;
const SEED = 22;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

const fault = fc.constantFrom('none', 'request lost', 'reply lost', '503 before', '503 after', 'refused', '429');

/** Treats keys as the services do. Each request meets the next fault, and `done` lists the writes that were carried out. */
function startServer() {
  const keys = new Set<string | null>();
  const server = { faults: [] as string[], done: [] as string[] };
  const failure = (status: number) => Response.json({ success: false }, { status });
  vi.stubGlobal('fetch', async (_url: string, { method, headers, body }: RequestInit & { body?: string }) => {
    const met = server.faults.shift();
    const key = new Headers(headers).get('Idempotency-Key');
    await new Promise((resolve) => setTimeout(resolve, 50));
    if (met === 'request lost') throw new TypeError('Failed to fetch');
    if (met === '503 before') return failure(503);
    if (met === '429') return failure(429);
    if (!keys.has(key)) {
      if (met === 'refused') return failure(409);
      keys.add(key);
      server.done.push(body ? JSON.parse(body).content : method);
    }
    if (met === 'reply lost') throw new TypeError('Failed to fetch');
    return met === '503 after' ? failure(503) : Response.json({ success: true });
  });
  return server;
}

async function openDocument() {
  vi.resetModules();
  return (await import('./api.ts')).call;
}

const outcomeOf = (request: Promise<unknown>) =>
  request.then(
    () => 'done',
    (error) => (isUnanswered(error) ? 'unknown' : 'refused'),
  );

test('through double clicks, faults, retries and reloads, a write is made once and the user is told the truth', async () => {
  const press = fc.record({
    faults: fc.array(fault, { minLength: 1, maxLength: 2 }),
    secondClickAfterMs: fc.option(fc.integer({ min: 0, max: 499 }), { freq: 2 }),
    reloadsFirst: fc.boolean(),
  });
  const write = fc.record({
    content: fc.constantFrom('Ja', 'Nej'),
    hasDraft: fc.boolean(),
    presses: fc.array(press, { maxLength: 3 }),
  });
  const lastPress = { faults: [], secondClickAfterMs: null, reloadsFirst: false };

  async function holds(writes: (typeof write extends fc.Arbitrary<infer Write> ? Write : never)[]) {
    const server = startServer();
    let call = await openDocument();
    for (const [index, { content, hasDraft, presses }] of writes.entries()) {
      let stored: Attempt | undefined;
      const attempts = hasDraft ? { read: () => stored, write: (next?: Attempt) => (stored = next) } : undefined;
      const click = () =>
        outcomeOf(call('POST /api/conversations/:id/messages', { params: { id: 'a' }, body: { content }, attempts }));
      const told: string[] = [];
      for (const { faults, secondClickAfterMs, reloadsFirst } of [...presses, lastPress]) {
        if (reloadsFirst && hasDraft) call = await openDocument();
        server.faults = [...faults];
        const clicks = [click()];
        if (secondClickAfterMs !== null) {
          if (secondClickAfterMs > 0) await vi.advanceTimersByTimeAsync(secondClickAfterMs);
          clicks.push(click());
        }
        await vi.advanceTimersByTimeAsync(60_000);
        told.push(...(await Promise.all(clicks)));

        const times = server.done.length - index;
        if (told.includes('done')) expect(times).toBe(1);
        else expect(times).toBeLessThanOrEqual(told.includes('unknown') ? 1 : 0);
        if (told.includes('done')) break;
      }
    }
    expect(server.done).toEqual(writes.map(({ content }) => content));
  }
  await fc.assert(fc.asyncProperty(fc.array(write, { minLength: 1, maxLength: 3 }), holds), {
    seed: SEED,
    numRuns: 150,
  });
});

test('a setting that is switched back and forth is as the user was last told', async () => {
  const change = fc.record({ method: fc.constantFrom('PUT', 'DELETE'), faults: fc.array(fault, { maxLength: 2 }) });
  const property = fc.asyncProperty(fc.array(change, { maxLength: 8 }), async (changes) => {
    const server = startServer();
    const call = await openDocument();
    for (const { method, faults } of changes) {
      server.faults = [...faults];
      const told = outcomeOf(call(`${method} /api/saved-postings/:id`, { params: { id: 'a' } }));
      await vi.runAllTimersAsync();
      if ((await told) === 'done') expect(server.done.at(-1)).toBe(method);
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: 150 });
});

test('an attempt is trusted for less than a day', async () => {
  let stored: Attempt | undefined;
  await sendWrite({ read: () => stored, write: (next) => (stored = next) }, 'Ja', async () => undefined);
  vi.advanceTimersByTime(22 * HOUR_MS);
  expect(isRemembered(stored!)).toBe(true);
  vi.advanceTimersByTime(HOUR_MS);
  expect(isRemembered(stored!)).toBe(false);
});
