import { addDays, dayOf, endOfDay } from '@filmhold/contracts/common/days';
import { newId } from '@filmhold/service-kit/database/connect';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { TEST_PUBLIC_URL } from '@filmhold/service-kit/testing/test-service';
import { expect, test } from 'vitest';
import { applied, decide, publish, publishExternal, service, uploaded } from '../../test/production.ts';
import { headOf } from '../../test/seo.ts';

const urlOf = (id: string) => `${TEST_PUBLIC_URL}/produktioner/${id}`;
const listHead = async (query: object) => (await service.ok('GET /api/pages/productions', { query })).page!;

test('each open position is a JobPosting on a URL of its own', async () => {
  const deadline = addDays(dayOf(new Date()), 10);
  const positions = [
    { role: 'fotograf', description: 'Håndholdt & <tæt> på', pay: { type: 'fast', amount: 3500, unit: 'dag' } },
    { role: 'klipper', remote: true, pay: { type: 'udskudt', amount: 900, unit: 'dag' } },
  ];
  const id = await publish(newUser(), { positions, deadline, company: 'Eksempel Film' });

  const head = (await headOf(id))!;
  expect(head).toMatchObject({
    title: 'Vinterlys',
    description: 'Søger Fotograf og Klipper · Fyn. En opdigtet produktion.',
    canonical: urlOf(id),
    indexable: true,
  });
  expect(head.structuredData).toMatchObject({
    '@type': 'JobPosting',
    title: 'Fotograf',
    description: expect.stringContaining('<p>Håndholdt &#38; &#60;tæt&#62; på</p><p>En opdigtet produktion.</p>'),
    datePosted: expect.stringMatching(/^\d{4}-/),
    validThrough: endOfDay(deadline).toISOString(),
    hiringOrganization: { name: 'Eksempel Film' },
    jobLocation: { address: { addressRegion: 'Fyn', addressCountry: 'DK' } },
    baseSalary: { currency: 'DKK', value: { value: 3500, unitText: 'DAY' } },
  });
  expect(head.structuredData).not.toHaveProperty('jobLocationType');
  expect((await headOf(id, 'fotograf'))!.canonical).toBe(urlOf(id));

  const second = (await headOf(id, 'klipper'))!;
  expect(second).toMatchObject({ title: 'Klipper til Vinterlys', canonical: `${urlOf(id)}/stilling/klipper` });
  expect(second.structuredData).toMatchObject({ title: 'Klipper', jobLocationType: 'TELECOMMUTE' });
  expect(second.structuredData).not.toHaveProperty('baseSalary');
});

test('a filled position, a closed production and an external posting are no JobPostings', async () => {
  const { producer, productionId: id, applicationId, params } = await applied();
  await decide(producer, applicationId, 'hired');
  expect((await headOf(id))!.structuredData).toMatchObject({ title: 'Klipper', url: urlOf(id) });
  expect(await headOf(id, 'fotograf')).not.toHaveProperty('structuredData');

  await service.ok('POST /api/production/:id/close', { as: producer, params, body: {} });
  for (const head of [await headOf(id), await headOf(id, 'klipper')]) {
    expect(head).toMatchObject({ title: 'Vinterlys', indexable: false, description: expect.stringMatching(/lukket/) });
    expect(head).not.toHaveProperty('structuredData');
  }

  const external = await publishExternal();
  expect(await headOf(external)).not.toHaveProperty('structuredData');
  expect((await headOf(external, 'klipper'))!.canonical).toBe(urlOf(external));
  expect(JSON.stringify(await headOf(external))).not.toContain('a@example.org');
});

test('there is no page for an unknown or hidden production, or a role that it lacks', async () => {
  const id = await publish();
  expect([await headOf(newId()), await headOf('intet'), await headOf(id, 'instruktoer')]).toEqual([null, null, null]);
  await service.db.collection('productions').updateOne({ _id: id }, { $set: { hidden: true } });
  expect(await headOf(id)).toBeNull();
  expect((await service.refused('GET /api/production/:id/card.png', { params: { id } })).status).toBe(404);
});

test("the initial data is a visitor's replies, whoever asks", async () => {
  const { producer, params } = await applied();
  const heads = [
    await service.ok('GET /api/pages/production/:id', { as: producer, params }),
    await service.ok('GET /api/pages/front', { as: producer }),
    await service.ok('GET /api/pages/productions', { query: { skills: 'Klipper', location: 'fyn', q: 'vinter' } }),
  ];
  const replies = heads.flatMap(({ page }) => Object.entries(page!.firstData));
  expect(replies).toHaveLength(4);
  for (const [url, reply] of replies) expect(reply, url).toEqual(await (await fetch(service.url + url)).json());
});

test('a search has one address and a feed, and only one with results is for search engines', async () => {
  const owner = newUser();
  const picture = uploaded(owner, 'image');
  const id = await publish(owner, { img: picture.url });
  expect(await headOf(id)).toMatchObject({ mainImageId: picture.id, sharePicture: `${picture.url}?share=true` });
  expect(await listHead({ location: 'fyn', skills: 'Klipper', page: '1' })).toMatchObject({
    title: 'Produktioner: Klipper, Fyn',
    canonical: `${TEST_PUBLIC_URL}/produktioner?role=klipper&location=Fyn`,
    feed: `${TEST_PUBLIC_URL}/produktioner.rss?role=klipper&location=Fyn`,
    mainImageId: picture.id,
    indexable: true,
  });
  for (const query of [{ q: 'vinterlys' }, { page: '99' }, { type: 'serie' }, { role: 'astronaut' }]) {
    expect((await listHead(query)).indexable, JSON.stringify(query)).toBe(false);
  }
});

test('an employer with no company is confidential, and not the film', async () => {
  expect((await headOf(await publish()))!.structuredData).toMatchObject({
    hiringOrganization: { name: 'confidential' },
  });
});
