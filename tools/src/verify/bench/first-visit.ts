import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import * as pages from '@filmhold/contracts/production/pages';
import { requestSlice } from '@filmhold/service-kit/http/slice-client';
import { type Browser, chromium } from '@playwright/test';
import { productions } from '../../stack/demo/data/productions.ts';
import { postProduction, uploadPicture } from '../../stack/demo/post-production.ts';
import type { Visitor } from '../../stack/demo/visitor.ts';
import { findOrInstallChromium } from '../checks/chromium.ts';
import { addToBaseline } from './baseline-data.ts';
import { type BenchSite, SCRIPTS_ONLY } from './bench-site.ts';
import { type ColdLoad, coldLoad, type Line } from './cold-load.ts';
import { type Figure, median } from './figures.ts';
import { ratio } from './latency.ts';

const LINES: Line[] = [
  { roundTripMs: 400, kilobits: 400 },
  { roundTripMs: 150, kilobits: 1600 },
];
const ROUNDS = 5;
const PAGES_PER_ROUND = 700;
const POSTING = 'lastFerry';
/** Linux counts a process's CPU time in ticks of this length. */
const TICK_MS = 10;

async function measureLine(browser: Browser, url: string, scriptsOnlyUrl: string, line: Line): Promise<Figure[]> {
  const rounds: Record<'whole' | 'blocked' | 'scriptsOnly', ColdLoad>[] = [];
  while (rounds.length < ROUNDS) {
    rounds.push({
      whole: await coldLoad(browser, url, line),
      blocked: await coldLoad(browser, url, line, true),
      scriptsOnly: await coldLoad(browser, scriptsOnlyUrl, line),
    });
  }
  const medianOf = (kind: keyof (typeof rounds)[number], figure: keyof ColdLoad): number =>
    median(rounds.map((round) => round[kind][figure]));
  const at = `${line.roundTripMs} ms, ${line.kilobits} kbit/s:`;
  const painted = medianOf('whole', 'paintedMs');
  return [
    ratio(`${at} painted, against no scripts`, painted, medianOf('blocked', 'paintedMs'), 1.25),
    ratio(`${at} painted, against scripts only`, painted, medianOf('scriptsOnly', 'paintedMs')),
    ratio(
      `${at} working, against scripts only`,
      medianOf('whole', 'workingMs'),
      medianOf('scriptsOnly', 'workingMs'),
      1.1,
    ),
    { what: `${at} layout shift`, measured: 'in thousandths', value: medianOf('whole', 'layoutShift') * 1000 },
  ];
}

function cpuMs(site: BenchSite): number {
  const names = ['gateway', 'shell', 'mfe-productions', 'production', ...Object.values(SCRIPTS_ONLY)];
  const ticks = names.flatMap(
    (name) =>
      readFileSync(`/proc/${site.pidOf(name)}/stat`, 'utf8')
        .split(') ')[1]
        ?.split(' ')
        .slice(11, 13) ?? [],
  );
  return ticks.reduce((sum, each) => sum + Number(each), 0) * TICK_MS;
}

/** The CPU time of the slices that make a page, for each page. */
async function cpuPerPage(site: BenchSite, url: string, ids: string[], hasHtml: boolean): Promise<number> {
  const before = cpuMs(site);
  for (const id of ids) {
    const request = { path: pages.production(id), headers: { 'accept-encoding': 'br' }, timeoutMs: 5000 };
    const { status, body } = await requestSlice(url, request);
    assert.deepEqual([status, brotliDecompressSync(body).includes('<h1')], [200, hasHtml], url + request.path);
  }
  return (cpuMs(site) - before) / ids.length;
}

async function measureCpu(site: BenchSite, scriptsOnlyUrl: string, ids: string[]): Promise<Figure> {
  const unread = [...ids];
  const [whole, scriptsOnly]: [number[], number[]] = [[], []];
  while (whole.length <= ROUNDS) {
    whole.push(await cpuPerPage(site, site.url, unread.splice(0, PAGES_PER_ROUND), true));
    scriptsOnly.push(await cpuPerPage(site, scriptsOnlyUrl, unread.splice(0, PAGES_PER_ROUND), false));
  }
  // The first round only warms the processes up.
  return ratio(
    'CPU time of an uncached page, against scripts only',
    median(whole.slice(1)),
    median(scriptsOnly.slice(1)),
    2,
  );
}

/** Measures a shared link: what the visitor waits for, and what it costs the site. */
export async function measureFirstVisit(site: BenchSite, producer: Visitor, ids: string[]): Promise<Figure[]> {
  const scriptsOnlyUrl = await site.startScriptsOnly();
  const figures = [await measureCpu(site, scriptsOnlyUrl, ids)];
  const picture = await uploadPicture(producer, productions[POSTING]);
  const path = pages.production(await postProduction(producer, POSTING, picture));
  // The later parts compare the site's lists with the baseline's.
  await addToBaseline(site.baselineDb, (await producer.call('GET /api/productions')).productions.slice(0, 1));
  await using browser = await chromium.launch({ executablePath: await findOrInstallChromium() });
  for (const line of LINES) figures.push(...(await measureLine(browser, site.url + path, scriptsOnlyUrl + path, line)));
  return figures;
}
