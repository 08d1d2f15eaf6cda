import { Problem } from '../../bootstrap/problem.js';
import { step } from '../../bootstrap/progress.js';
import { unlessStopped } from '../../bootstrap/stop-signal.js';
import type { Options } from '../options.ts';
import { chooseInstallation } from '../operating/installation.ts';
import { seedSite } from '../seed/seed-site.ts';

export function countOf(typed: string): number {
  if (!/^[1-9]\d{0,6}$/.test(typed)) throw new Problem('--productions takes a whole number, such as 10000.');
  return Number(typed);
}

export async function seed({ productions = '10000' }: Options): Promise<void> {
  const [count, site] = [countOf(productions), chooseInstallation({})];
  console.log(await step(`Seeding ${count} productions`, () => unlessStopped(seedSite(site, count))));
}
