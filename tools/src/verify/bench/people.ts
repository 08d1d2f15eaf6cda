import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { regionFilters } from '@filmhold/contracts/production/regions';
import { roles } from '@filmhold/contracts/production/roles';
import { pick } from '../../operator/seed/invent-posting.ts';
import { CHECKPOINT_MS, seedProfiles } from '../../operator/seed/seed-site.ts';
import { Visitor } from '../../stack/demo/visitor.ts';
import type { BenchSite } from './bench-site.ts';
import type { Figure } from './figures.ts';
import { type Medians, mediansOf, ratio } from './latency.ts';

const [FEW, MANY] = [5000, 50_000];

export async function measurePeople(site: BenchSite, searcher: Visitor): Promise<Figure[]> {
  const free = Array.from({ length: 10 }, (_, index) => addDays(dayOf(new Date()), 30 + index)).join();
  async function firstPage(filters: object): Promise<void> {
    const query = { role: pick(roles).id, location: pick(regionFilters), ...filters };
    assert.ok((await searcher.call('GET /api/people', { query })).people.length > 0);
  }
  async function mediansWith(more: number): Promise<Medians> {
    await seedProfiles(site.installation, more);
    await sleep(CHECKPOINT_MS);
    return mediansOf({ plain: () => firstPage({}), free: () => firstPage({ free }) });
  }
  const [few, many] = [await mediansWith(FEW), await mediansWith(MANY - FEW)];
  assert.equal((await searcher.call('GET /api/people')).total, MANY);
  return [
    ratio(`People by role and region, at ${MANY} against ${FEW}`, many.plain, few.plain, 1.5),
    ratio(`With ten free days against without, at ${MANY}`, many.free, many.plain, 3),
  ];
}
