import { DAY } from '@filmhold/service-kit/time';
import type { Installation } from '../operating/installation.ts';
import { runInService } from '../operating/service-command.ts';
import { inventPosting } from './invent-posting.ts';

async function* postings(count: number): AsyncGenerator<Buffer> {
  for (let made = 0; made < count; made++) {
    const createdAt = new Date(Date.now() - DAY - Math.random() * 180 * DAY);
    yield Buffer.from(`${JSON.stringify({ ...inventPosting(), createdAt })}\n`);
  }
}

/** Goes through production's own command, since no one else may write its database. */
export function seedSite(installation: Installation, count: number): Promise<string> {
  return runInService(installation, 'production', ['seed'], postings(count));
}
