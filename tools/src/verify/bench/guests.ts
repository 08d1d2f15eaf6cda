import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { roles } from '@filmhold/contracts/production/roles';
import { inventPosting } from '../../operator/seed/invent-posting.ts';
import type { BenchSite } from './bench-site.ts';
import { type Figure, median } from './figures.ts';
import { msOf, ratio } from './latency.ts';
import { newMember } from './members.ts';

const ROUNDS = 7;
const SHOOT_DAYS = 30;
const ROLES = roles.slice(0, 10);
const MAILING_MS_PER_GUEST = 50;

/** Each crew has a new producer, because one user may add only 200 addresses a day. */
async function msToAdd(site: BenchSite, size: number): Promise<number> {
  const producer = await newMember(site);
  const shootDays = Array.from({ length: SHOOT_DAYS }, (_, index) => addDays(dayOf(new Date()), 100 + index));
  const posting = { ...inventPosting(), shootDays, positions: [{ role: 'runner' }] };
  const { productionId: id } = await producer.call('POST /api/production/add', { body: posting });
  const members = ROLES.flatMap(({ id: role }) =>
    Array.from({ length: size / ROLES.length }, () => ({
      role,
      name: 'Opdigtet Gæst',
      email: `${randomUUID()}@example.org`,
      phone: '20 00 00 00',
    })),
  );
  const ms = await msOf(() =>
    producer.call('POST /api/production/:id/crew/batch', { params: { id }, body: { members } }),
  );
  assert.equal((await producer.call('GET /api/production/:id/crew', { params: { id } })).crew.length, size);
  // The guests' mails would otherwise weigh on the next measurement.
  await sleep(size * MAILING_MS_PER_GUEST);
  return ms;
}

export async function measureGuests(site: BenchSite): Promise<Figure[]> {
  const times: Record<'small' | 'large', number[]> = { small: [], large: [] };
  for (let round = 0; round < ROUNDS; round++) {
    times.small.push(await msToAdd(site, 20));
    times.large.push(await msToAdd(site, 200));
  }
  return [ratio('Adding 200 guests with addresses against adding 20', median(times.large), median(times.small), 12)];
}
