import { productionBody } from '@filmhold/contracts/calls/production-input';
import { regions } from '@filmhold/contracts/regions';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { applications } from './data/applications.ts';
import { listOrder, productions } from './data/productions.ts';
import { paint } from './pictures/paint.ts';
import { bodyOf } from './post-production.ts';

test('every demo production is valid and says that it is invented, and every region has one', () => {
  const posted = listOrder.map((name) => productionBody.parse(bodyOf(productions[name])));
  expect(posted).toHaveLength(30);
  for (const { description } of posted) expect(description).toContain('opdigtet');
  expect(new Set(posted.map(({ location }) => location))).toEqual(new Set(regions));
});

test('every demo application is for a position that exists', () => {
  for (const { to, role } of applications) expect(productions[to].positions).toHaveProperty([role]);
});

test('a still is a picture with light and shade', async () => {
  const still = sharp(await paint(['ferry', 'dusk'], 'seed'));
  expect(await still.metadata()).toMatchObject({ format: 'jpeg', width: 1600, height: 900 });
  expect((await still.stats()).entropy).toBeGreaterThan(6);
});
