import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { type ClientRequest, get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { slices } from '../../slices.ts';
import type { Visitor } from '../../stack/demo/visitor.ts';
import type { BenchSite } from './bench-site.ts';
import type { Figure } from './figures.ts';
import { mediansOf, ratio } from './latency.ts';

const STREAMS = 2000;
const SETTLE_MS = 25_000;

function residentMegabytes(site: BenchSite, slice: string): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(site.pidOf(slice))], { encoding: 'utf8' })) / 1024;
}

export async function measureIdleMemory(site: BenchSite): Promise<Figure[]> {
  await sleep(SETTLE_MS);
  return slices.map(({ name }) => ({
    what: `Idle memory of ${name}`,
    measured: 'MB resident',
    value: residentMegabytes(site, name),
    target: { atMost: 120 },
  }));
}

async function openStream(site: BenchSite, member: Visitor): Promise<ClientRequest> {
  const request = get(`${site.url}/api/events`, { agent: false, headers: { cookie: member.cookie } });
  const [response] = await once(request, 'response');
  assert.equal(response.statusCode, 200);
  response.on('error', () => undefined).resume();
  return request;
}

export async function measureStreams(site: BenchSite, bystander: Visitor, members: Visitor[]): Promise<Figure[]> {
  const probes = { ms: () => bystander.call('GET /api/currentuser') };
  const before = { ...(await mediansOf(probes)), megabytes: residentMegabytes(site, 'gateway') } as Record<
    string,
    number
  >;

  const streams: ClientRequest[] = [];
  for (const member of members) {
    streams.push(
      ...(await Promise.all(Array.from({ length: STREAMS / members.length }, () => openStream(site, member)))),
    );
  }
  // The wait is long enough for a heartbeat on each stream.
  await sleep(SETTLE_MS);
  const { ms } = await mediansOf(probes);
  const value = residentMegabytes(site, 'gateway') - (before.megabytes ?? 0);
  assert.equal(streams.filter(({ socket }) => !socket?.destroyed).length, STREAMS, 'Some streams were closed');
  for (const stream of streams) stream.destroy();
  return [
    { what: `${STREAMS} open streams`, measured: 'MB more in the gateway', value, target: { atMost: 100 } },
    ratio('Current user with them against without', ms, before.ms),
  ];
}
