import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { inventPosting } from '../../operator/seed/invent-posting.ts';
import { Visitor } from '../../stack/demo/visitor.ts';
import type { BenchSite } from './bench-site.ts';
import { type Figure, median } from './figures.ts';
import { mediansOf, msOf, ratio } from './latency.ts';
import { type Member, newCrowd, newMember } from './members.ts';

const SHOOT_DAYS = 30;
const NOTICES = 15;
const AT_A_TIME = 20;

async function crewed(producer: Visitor, workers: Visitor[]): Promise<{ params: { id: string } }> {
  const shootDays = Array.from({ length: SHOOT_DAYS }, (_, index) => addDays(dayOf(new Date()), 100 + index));
  const body = { ...inventPosting(), shootDays, positions: [{ role: 'runner', count: workers.length }] };
  const { productionId } = await producer.call('POST /api/production/add', { body });
  const params = { id: productionId };
  const application = { productionId, position: 'runner', message: 'Opdigtet ansøgning', contactinfo: '20 00 00 00' };
  for (let start = 0; start < workers.length; start += AT_A_TIME) {
    const applicants = workers.slice(start, start + AT_A_TIME);
    const hires = await Promise.all(
      applicants.map((as) => as.call('POST /api/production/apply', { body: application })),
    );
    await producer.call('POST /api/production/:id/hires', { params, body: { hires } });
  }
  assert.equal((await producer.call('GET /api/production/:id/crew', { params })).crew.length, workers.length);
  return { params };
}

export async function measureCrew(site: BenchSite, crowd: Member[]): Promise<Figure[]> {
  const [producer, workers] = [await newMember(site), [...crowd, ...(await newCrowd(site))]];
  const [small, large] = [await crewed(producer, workers.slice(0, 20)), await crewed(producer, workers)];
  // The hires' mails and conversations would otherwise weigh on what is measured.
  await sleep(30_000);
  const medians = await mediansOf({
    small: () => producer.call('GET /api/production/:id/crew', small),
    large: () => producer.call('GET /api/production/:id/crew', large),
  });
  const times: Record<'small' | 'large', number[]> = { small: [], large: [] };
  for (let sent = 0; sent < NOTICES; sent++) {
    for (const [size, { params }] of [
      ['small', small],
      ['large', large],
    ] as const) {
      times[size].push(
        await msOf(() => producer.call('POST /api/production/:id/notices', { params, body: { text: 'Mødetid' } })),
      );
    }
  }
  return [
    ratio('The crew of 200 against that of 20', medians.large, medians.small, 3),
    ratio('A notice to 200 against one to 20', median(times.large), median(times.small)),
    ratio('The slowest notice to 200 against a second', Math.max(...times.large), 1000, 1),
  ];
}
