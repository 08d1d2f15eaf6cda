import { Problem } from '../../../bootstrap/problem.js';
import { step } from '../../../bootstrap/progress.js';
import { unlessStopped } from '../../../bootstrap/stop-signal.js';
import type { Options } from '../../options.ts';
import { chooseInstallation } from '../installation.ts';
import { seedProfiles, seedSite } from './seed-site.ts';

export function countOf(typed: string, flag = 'productions'): number {
  if (!/^(?:0|[1-9]\d{0,6})$/.test(typed)) throw new Problem(`--${flag} takes a whole number, such as 10000.`);
  return Number(typed);
}

export async function seed({ productions = '10000', profiles = '5000' }: Options): Promise<void> {
  const [postings, people, site] = [countOf(productions), countOf(profiles, 'profiles'), chooseInstallation({})];
  console.log(await step(`Seeding ${postings} productions`, () => unlessStopped(seedSite(site, postings))));
  console.log(await step(`Seeding ${people} profiles`, () => unlessStopped(seedProfiles(site, people))));
}
