import assert from 'node:assert/strict';
import autocannon from 'autocannon';
import { seeded } from '../faults/run/random.ts';
import { type Figure, median } from './figures.ts';

export const CONNECTIONS = 32;
const ROUNDS = 3;
const ROUND_SECONDS = 10;

export interface Load {
  url: string;
  paths: string[];
  /** Each connection gets one of these cookies. Without them, the load is that of visitors. */
  cookies?: string[];
}

/** Each connection goes round its own share of the paths, built beforehand, since the load shares the cores too. */
async function rateOf(
  { url, paths, cookies }: Load,
  bound: { duration: number } | { amount: number },
): Promise<number> {
  let connections = 0;
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    ...bound,
    setupClient(client) {
      const share = connections++;
      const headers = { 'accept-encoding': 'gzip, br', ...(cookies && { cookie: cookies[share] }) };
      const own = paths.length < CONNECTIONS ? paths : paths.filter((_, index) => index % CONNECTIONS === share);
      client.setRequests(own.map((path) => ({ path, headers })));
    },
  });
  assert.deepEqual({ failed: result.errors, refused: result.non2xx }, { failed: 0, refused: 0 }, url);
  return result['2xx'] / result.duration;
}

/** Median requests a second. The loads take turns, so that a slow minute of the machine weighs on all of them alike. */
export async function ratesOf<Name extends string>(loads: Record<Name, Load>): Promise<Record<Name, number>> {
  const rivals = Object.entries<Load>(loads).map(([name, load]) => ({
    name,
    load: { ...load, paths: seeded(1).shuffle(load.paths) },
    rates: [] as number[],
  }));
  for (const { load } of rivals) await rateOf(load, { amount: load.paths.length + CONNECTIONS });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { load, rates } of rivals) rates.push(await rateOf(load, { duration: ROUND_SECONDS }));
  }
  return Object.fromEntries(rivals.map(({ name, rates }) => [name, median(rates)])) as Record<Name, number>;
}

export function rateRatio(what: string, rate: number, against: number, atLeast?: number): Figure {
  const measured = `${rate.toFixed(0)} / ${against.toFixed(0)} req/s`;
  return { what, measured, value: rate / against, target: atLeast ? { atLeast } : undefined };
}
