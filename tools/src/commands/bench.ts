import { cpus, loadavg, totalmem } from 'node:os';
import { step } from '../../bootstrap/progress.js';
import { unlessStopped } from '../../bootstrap/stop-signal.js';
import { copyToBaseline } from '../bench/baseline-data.ts';
import { type BenchSite, startBenchSite } from '../bench/bench-site.ts';
import { describeFigure, type Figure } from '../bench/figures.ts';
import { everydayProbes, measureSearch, mediansOf, ratio } from '../bench/latency.ts';
import { measureIdleMemory, measureStreams, newMember } from '../bench/memory.ts';
import { measureThroughput } from '../bench/throughput.ts';
import { logIn } from '../demo/accounts.ts';
import { openScratchLauncher } from '../launcher/scratch-launcher.ts';
import type { Options } from '../options.ts';
import { seedSite } from '../seed/seed-site.ts';
import { countOf } from './seed.ts';

const FIRST_SIZE = 10_000;

async function measure(site: BenchSite, lastSize: number): Promise<Figure[]> {
  await step(`Seeding ${FIRST_SIZE} productions`, () => seedSite(site.installation, FIRST_SIZE));
  const [producer, worker] = [await newMember(site, 'producent'), await newMember(site, 'fotograf')];
  const idle = await step('Idle memory', () => measureIdleMemory(site));
  const streams = await step('Open streams', () => measureStreams(site, worker));
  const ids = await copyToBaseline(site.uncachedUrl, site.baselineDb);
  const throughput = await step('Throughput', () => measureThroughput(site, producer, ids));

  // Latency is taken with the cache off, which would otherwise hide what the database does.
  const uncachedWorker = await logIn({ ...site, url: site.uncachedUrl }, 'fotograf@example.org');
  const probes = await everydayProbes(producer, uncachedWorker, ids);
  const search = await step('Search', () => measureSearch(uncachedWorker, probes));
  const figures = [...throughput, ...search, ...streams, ...idle];
  if (lastSize <= FIRST_SIZE) return figures;

  const before = await step(`Latency at ${FIRST_SIZE}`, () => mediansOf(probes));
  await step(`Seeding up to ${lastSize}`, () => seedSite(site.installation, lastSize - FIRST_SIZE));
  const after = await step(`Latency at ${lastSize}`, () => mediansOf(probes));
  return [
    ...figures,
    ...Object.keys(probes).map((name) => ratio(`${name}, at ${lastSize}`, after[name], before[name], 1.5)),
  ];
}

/** A wrong reply fails the run. A missed target is only reported, since it depends on the machine. */
export async function bench({ productions = '100000' }: Options): Promise<void> {
  const lastSize = countOf(productions);
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${(totalmem() / 2 ** 30).toFixed(0)} GB, Node ${process.version}`;
  const load = loadavg()[0]?.toFixed(1);
  await using launcher = await openScratchLauncher();
  const figures = await unlessStopped(startBenchSite(launcher).then((site) => measure(site, lastSize)));
  console.log(`\n${machine}, load ${load} at the start\n\n${figures.map(describeFigure).join('\n')}`);
}
