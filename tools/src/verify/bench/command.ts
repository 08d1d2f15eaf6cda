import { cpus, loadavg, totalmem } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../../bootstrap/problem.js';
import { step } from '../../../bootstrap/progress.js';
import { unlessStopped } from '../../../bootstrap/stop-signal.js';
import { CHECKPOINT_MS, seedSite } from '../../operator/seed/seed-site.ts';
import { logIn } from '../../stack/demo/accounts.ts';
import { openScratchLauncher } from '../../stack/launcher/scratch-launcher.ts';
import { copyToBaseline } from './baseline-data.ts';
import { type BenchSite, startBenchSite } from './bench-site.ts';
import { measureCrew } from './crew.ts';
import { describeFigure, type Figure } from './figures.ts';
import { measureFirstVisit } from './first-visit.ts';
import { measureGuests } from './guests.ts';
import { everydayProbes, measureSearch, mediansOf, type Probes, rareWordProbes, ratio } from './latency.ts';
import { newCrowd, newMember } from './members.ts';
import { measureIdleMemory, measureStreams } from './memory.ts';
import { measurePeople } from './people.ts';
import { measureRushes } from './rushes.ts';
import { measureSeries } from './series.ts';
import { measurePages, measureThroughput } from './throughput.ts';

const FIRST_SIZE = 10_000;

const PARTS = [
  'memory',
  'first-visit',
  'throughput',
  'pages',
  'search',
  'growth',
  'crew',
  'guests',
  'series',
  'people',
  'rushes',
];

async function measureGrowth(site: BenchSite, probes: Probes, searches: Probes, lastSize: number): Promise<Figure[]> {
  const all = { ...probes, ...searches };
  const before = await mediansOf(all);
  await seedSite(site.installation, lastSize - FIRST_SIZE);
  await sleep(CHECKPOINT_MS);
  const after = await mediansOf(all);
  return Object.keys(all).map((name) =>
    ratio(`${name}, at ${lastSize}`, after[name], before[name], name in searches ? 2 : 1.5),
  );
}

async function measure(site: BenchSite, lastSize: number, parts: string[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  async function part(name: string, run: () => Promise<Figure[]>): Promise<void> {
    if (parts.includes(name)) figures.push(...(await step(`Measuring ${name}`, run)));
  }

  await step(`Seeding ${FIRST_SIZE} productions`, () => seedSite(site.installation, FIRST_SIZE));
  const [producer, worker] = [await newMember(site), await newMember(site)];
  await part('memory', () => measureIdleMemory(site));
  const crowd = await step('Signing up a crowd', () => newCrowd(site));
  await part('memory', () => measureStreams(site, worker, crowd));
  const ids = await copyToBaseline(site.uncachedUrl, site.baselineDb);
  // This part needs postings whose pages nobody has asked for yet.
  await part('first-visit', () => measureFirstVisit(site, producer, ids));
  await part('throughput', () => measureThroughput(site, ids));
  await part('pages', () => measurePages(site, ids, crowd));

  // Latency is taken with the cache off, which would otherwise hide what the database does.
  const uncachedWorker = await logIn({ ...site, url: site.uncachedUrl }, worker.email);
  const probes = await everydayProbes(producer, uncachedWorker, ids);
  await part('search', () => measureSearch(uncachedWorker, probes));
  if (lastSize > FIRST_SIZE) {
    await part('growth', async () =>
      measureGrowth(site, probes, await rareWordProbes(await newMember(site), uncachedWorker), lastSize),
    );
  }
  await part('crew', () => measureCrew(site, crowd));
  await part('guests', () => measureGuests(site));
  await part('series', () => measureSeries(site, crowd));
  await part('people', () => measurePeople(site, worker));
  await part('rushes', () => measureRushes(site, crowd, ids));
  return figures;
}

/** A wrong reply fails the run. A missed target is only reported, since it depends on the machine. */
export async function bench({ productions, only = PARTS }: { productions: number; only?: string[] }): Promise<void> {
  if (only.some((name) => !PARTS.includes(name))) throw new Problem(`The benchmark's parts: ${PARTS.join(', ')}.`);
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${(totalmem() / 2 ** 30).toFixed(0)} GB, Node ${process.version}`;
  const load = loadavg()[0]?.toFixed(1);
  await using launcher = await openScratchLauncher();
  const figures = await unlessStopped(startBenchSite(launcher).then((site) => measure(site, productions, only)));
  console.log(`\n${machine}, load ${load} at the start\n\n${figures.map(describeFigure).join('\n')}`);
}
