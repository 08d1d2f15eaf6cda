import { dayOf } from '@filmhold/contracts/common/days';
import { idsOf } from '@filmhold/contracts/common/labels';
import { productionBody } from '@filmhold/contracts/production/inputs/production';
import { applicationStatuses, productionTypes } from '@filmhold/contracts/production/labels';
import { payTypes, payUnits } from '@filmhold/contracts/production/pay';
import { regions } from '@filmhold/contracts/production/regions';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { applications } from './data/applications.ts';
import { listOrder, productions } from './data/productions.ts';
import { terms } from './data/terms.ts';
import { paint } from './pictures/paint.ts';
import { bodyOf } from './post-production.ts';

const posted = listOrder.map((name) => productionBody.parse(bodyOf(name)));

test('every demo production is valid and says that it is invented, and every region has one', () => {
  expect(posted).toHaveLength(30);
  for (const { description } of posted) expect(description).toContain('opdigtet');
  expect(new Set(posted.map(({ location }) => location))).toEqual(new Set(regions));
});

test('every demo application and term is for a position that exists', () => {
  for (const { to, role } of applications) expect(productions[to].positions).toHaveProperty([role]);
  for (const name of listOrder) {
    for (const role of Object.keys(terms[name].positions ?? {}))
      expect(productions[name].positions).toHaveProperty([role]);
  }
});

test('the demo shows every type, kind of pay and status, and also none', () => {
  const pays = posted.flatMap(({ positions }) => positions.map(({ pay }) => pay));
  const expectAll = (shown: unknown[], labels: Record<string, string>) =>
    expect(new Set(shown)).toEqual(new Set([...idsOf(labels), undefined]));
  expectAll(
    posted.map(({ productionType }) => productionType),
    productionTypes,
  );
  expectAll(
    pays.map((pay) => pay?.type),
    payTypes,
  );
  expectAll(
    pays.map((pay) => pay?.unit),
    payUnits,
  );
  expect(new Set(applications.map(({ status = 'received' }) => status))).toEqual(new Set(idsOf(applicationStatuses)));
});

test('deadlines lie ahead, and before the shoot', () => {
  const deadlines = posted.flatMap(({ deadline, shootStart }) => (deadline ? { deadline, shootStart } : []));
  const misplaced = deadlines.filter(
    ({ deadline, shootStart }) => deadline <= dayOf(new Date()) || (shootStart && deadline >= shootStart),
  );
  expect(deadlines).not.toEqual([]);
  expect(misplaced).toEqual([]);
});

test('a still is a picture with light and shade', async () => {
  const still = sharp(await paint(['ferry', 'dusk'], 'seed'));
  expect(await still.metadata()).toMatchObject({ format: 'jpeg', width: 1600, height: 900 });
  expect((await still.stats()).entropy).toBeGreaterThan(6);
});
