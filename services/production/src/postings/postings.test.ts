import { regions } from '@filmhold/contracts/production/regions';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { describe, expect, test } from 'vitest';
import { admin, applied, badge, detail, listed, posting, publish, service, uploaded } from '../../test/production.ts';

const ADD = 'POST /api/production/add';
const LIST = 'GET /api/productions';
const INCOMPLETE = 'Alle felter og mindst én rolle skal udfyldes.';

describe('posting', () => {
  test('stores text as typed, and believes the session alone', async () => {
    const producer = newUser();
    const title = '<b>Blå</b> & "grøn" 🎬';
    const claims = { productionOwnerId: admin.id, isAdminCreated: true, featured: { featuredStatus: true } };
    const id = await publish(producer, {
      title: ` ${title.normalize('NFD')} `,
      positions: [{ role: 'TONEMESTER' }],
      ...claims,
    });
    expect(await detail(id)).toMatchObject({
      title,
      productionOwnerId: producer.id,
      isAdminCreated: false,
      featured: { featuredStatus: false },
      positions: [{ role: 'tonemester', label: 'Tonemester', description: '', applications: [] }],
    });
  });

  test.each([
    [{ title: ' ' }, 'title', INCOMPLETE],
    [{ description: null }, 'description', INCOMPLETE],
    [{ location: '' }, 'location', INCOMPLETE],
    [{ location: 'Syddanmark' }, 'location', 'Vælg en region fra listen.'],
    [{ title: 'x'.repeat(151) }, 'title', 'Teksten må højst være 150 tegn.'],
    [{ positions: [] }, 'positions', 'Du skal tilføje mindst én stilling for at oprette produktionen.'],
    [{ positions: [{ role: '' }] }, 'positions.0.role', INCOMPLETE],
    [{ positions: [{ role: 'astronaut' }] }, 'positions.0.role', 'Vælg et fag fra listen.'],
    [
      { positions: [{ role: 'klipper' }, { role: 'Klipper' }] },
      'positions.1.role',
      'Samme stilling kan kun stå én gang.',
    ],
    [{ img: 'https://example.org/still.jpg' }, 'img', 'Billedet skal være uploadet her på siden.'],
  ])('refuses %j', async (fields, field, message) => {
    const refusal = await service.refused(ADD, { as: newUser(), body: posting(fields) });
    expect(refusal).toMatchObject({ status: 400, message, fields: { [field]: message } });
  });

  test("takes the caller's own picture, and no one else's", async () => {
    const producer = newUser();
    const { url: img } = uploaded(producer, 'image');
    expect((await detail(await publish(producer, { img }))).img).toBe(img);
    expect((await service.refused(ADD, { as: newUser(), body: posting({ img }) })).status).toBe(400);
    const resumeAsImage = uploaded(producer, 'resume').url.replace('resumes', 'images');
    expect((await service.refused(ADD, { as: producer, body: posting({ img: resumeAsImage }) })).status).toBe(400);
  });

  test('makes one production from a double click', async () => {
    const request = { as: newUser(), body: posting(), headers: { 'idempotency-key': 'klik' } };
    await Promise.all([service.ok(ADD, request), service.ok(ADD, request)]);
    expect((await service.ok('GET /api/profileproductions', { as: request.as })).productions).toHaveLength(1);
  });
});

describe('the list', () => {
  test.each([
    ['Hovedstaden', ['Hovedstaden', 'Bornholm']],
    ['Sjælland', ['Hovedstaden', 'Sjælland']],
    ['syddanmark', ['Sydjylland', 'Fyn']],
    ['Fyn', ['Fyn']],
    ['Bornholm', ['Bornholm']],
  ])('filtered by %s finds %j', async (location, expected) => {
    const ids = await Promise.all(regions.map((region) => publish(newUser(), { location: region })));
    const found = await listed({ location });
    expect(regions.filter((_, index) => found.includes(ids[index]))).toEqual(expected);
  });

  test('comes ten at a time, newest first, with the true total past the end', async () => {
    const ids = [];
    for (let count = 0; count < 12; count++)
      ids.unshift(await publish(newUser(), { positions: [{ role: 'colorist' }] }));
    const page = (number) => service.ok(LIST, { query: { role: 'Colorist', page: number } });
    expect((await page(1)).productions.map(({ id }) => id)).toEqual(ids.slice(0, 10));
    expect((await page(2)).productions.map(({ id }) => id)).toEqual(ids.slice(10));
    expect(await page(Number.MAX_SAFE_INTEGER)).toMatchObject({ productions: [], total: 12 });
  });

  test.each([{ role: 'astronaut' }, { location: 'Skåne' }, { page: 0 }, { page: 'to' }, { limit: 51 }])(
    'refuses %j',
    async (query) => {
      expect((await service.refused(LIST, { query })).status).toBe(400);
    },
  );
});

test('an admin features a production, and stops', async () => {
  const params = { id: await publish() };
  const request = (as, featuredStatus) => ({ as, params, body: { featuredStatus } });
  const featured = async () => (await service.ok('GET /api/featured-productions')).productions.map(({ id }) => id);
  expect((await service.refused('PUT /api/production/:id/featured', request(newUser(), true))).status).toBe(403);
  await service.ok('PUT /api/production/:id/featured', request(admin, true));
  expect(await featured()).toEqual([params.id]);
  await service.ok('PUT /api/production/:id/featured', request(admin, false));
  expect(await featured()).toEqual([]);
});

test('only the owner deletes a production, and its applications go with it', async () => {
  const { producer, worker, productionId, params } = await applied();
  for (const as of [worker, admin]) {
    expect((await service.refused('DELETE /api/production/:id', { as, params })).status).toBe(403);
  }
  await service.ok('DELETE /api/production/:id', { as: producer, params });
  expect(await service.refused('GET /api/production/:id', { params })).toMatchObject({
    status: 404,
    message: 'Produktion ikke fundet.',
  });
  expect([await badge(producer), await service.db.collection('applications').countDocuments({ productionId })]).toEqual(
    [0, 0],
  );
  expect(await service.emitted('production.deleted')).toMatchObject([{ productionId }]);
});
