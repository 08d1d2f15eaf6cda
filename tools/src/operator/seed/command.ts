import { step } from '../../../bootstrap/progress.js';
import { unlessStopped } from '../../../bootstrap/stop-signal.js';
import { chooseInstallation } from '../installation.ts';
import { seedProfiles, seedSite } from './seed-site.ts';

export async function seed({ productions, profiles }: Record<'productions' | 'profiles', number>): Promise<void> {
  const site = chooseInstallation({});
  console.log(await step(`Seeding ${productions} productions`, () => unlessStopped(seedSite(site, productions))));
  console.log(await step(`Seeding ${profiles} profiles`, () => unlessStopped(seedProfiles(site, profiles))));
}
