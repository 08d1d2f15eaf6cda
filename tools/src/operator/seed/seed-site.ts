import { DAY } from '@filmhold/service-kit/time';
import type { Installation } from '../installation.ts';
import { runInService } from '../service-command.ts';
import { inventPosting } from './invent-posting.ts';
import { inventProfile } from './invent-profile.ts';

async function* lines(count: number, invent: () => object): AsyncGenerator<Buffer> {
  for (let made = 0; made < count; made++) yield Buffer.from(`${JSON.stringify(invent())}\n`);
}

const pastPosting = (): object => ({
  ...inventPosting(),
  createdAt: new Date(Date.now() - DAY - Math.random() * 180 * DAY),
});

/** Seeding goes through production's own command, since nothing else may write to its database. */
export function seedSite(installation: Installation, count: number): Promise<string> {
  return runInService(installation, 'production', ['seed'], lines(count, pastPosting));
}

export function seedProfiles(installation: Installation, count: number): Promise<string> {
  return runInService(installation, 'production', ['seed-profiles'], lines(count, inventProfile));
}

/** MongoDB writes out what was seeded at its next checkpoint, which comes every minute. */
export const CHECKPOINT_MS = 75_000;
