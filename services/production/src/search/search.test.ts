import { newId } from '@filmhold/service-kit/database/connect';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { detail, isListed, listed, publish, service, timePasses } from '../../test/production.ts';
import { positionsFoundBy } from './one-position.ts';

const id = await publish(newUser(), {
  title: 'Kortfilm på Ærø og i Århus: videoeffekter',
  description: 'Natoptagelser på en café i København med make-up og heste. (C++)',
  productionType: 'kortfilm',
  positions: [
    { role: 'belysningsmester', pay: { type: 'uloennet' } },
    { role: 'fotograf', title: '2. AD', remote: true, pay: { type: 'overenskomst' } },
  ],
});

test.each([
  ...[
    'KORTFILM',
    'film',
    'tfil',
    'aarhus',
    'arhus',
    'aeroe',
    'ærø',
    'koebenhavn',
    'kobenhavn',
    'cafe',
    'natopt',
    'effekter',
  ].map((q) => [q, true]),
  ...[
    'gaffer',
    'mester',
    'foto',
    'dop',
    'fotografer',
    'filmen',
    'hestene',
    'makeup',
    'make-up',
    '2. AD',
    'ad',
    'film, århus!',
    '.*',
    'c++',
    'fotograf til kortfilm på Fyn',
    'gaffer ved århus',
  ].map((q) => [q, true]),
  ...['optagelser', 'ko', 'århus reklame', 'klipper', 'hesteløb', 'odense', 'fotograf i odense', 'til'].map((q) => [
    q,
    false,
  ]),
])('"%s" finds it: %s, in the list and in an alert alike', async (q, expected) => {
  const stored = await service.db.collection('productions').findOne({ _id: id });
  expect([await isListed(id, { q }), Boolean(positionsFoundBy({ q }, stored))]).toEqual([expected, expected]);
});

test.each([
  [{ paid: true }, true],
  [{ paid: true, role: 'fotograf' }, true],
  [{ paid: true, role: 'belysningsmester' }, false],
  [{ location: 'Nordjylland' }, true],
  [{ location: 'Nordjylland', role: 'belysningsmester' }, false],
  [{ type: 'kortfilm', q: 'film' }, true],
  [{ type: 'kortfilm', q: 'make-up århus' }, true],
  [{ type: 'reklame', q: 'film' }, false],
  [{ type: 'kortfilm', q: 'film odense' }, false],
  [{ type: 'reklame' }, false],
])('%j finds it: %s', async (query, expected) => {
  const { productions, total } = await service.ok('GET /api/productions', { query });
  expect([productions.length, total]).toEqual(expected ? [1, 1] : [0, 0]);
});

test.each([
  [{ q: 'Fyn' }, true],
  [{ q: 'Funen short film' }, true],
  [{ q: 'Copenhagen' }, true],
  [{ q: 'director of photography' }, true],
  [{ q: 'director' }, false],
  [{ q: 'PA' }, false],
  [{ q: 'DIT' }, false],
  [{ q: 'gaffer', paid: true }, false],
  [{ q: 'fotograf', paid: true }, true],
  [{ q: '𝐊𝐨𝐫𝐭𝐟𝐢𝐥𝐦 eﬀekter make‑up' }, true],
])('%j finds it: %s', async (query, expected) => {
  expect(await isListed(id, query)).toBe(expected);
});

test('"fotograf i odense" needs no "i", and says which role it asks for', async () => {
  const inOdense = await publish(newUser(), { town: 'Odense', positions: [{ role: 'fotograf' }] });
  const reply = await service.ok('GET /api/productions', { query: { q: 'fotograf i odense' } });
  expect(reply).toMatchObject({ productions: [{ id: inOdense }], askedFor: ['fotograf'] });
});

test('the order by shoot goes by a typed role’s next day, page by page, and moves on as days pass', async () => {
  const post = (days) =>
    publish(newUser(), { shootDays: ['2041-01-01'], positions: [{ role: 'grip' }, { role: 'colorist', days }] });
  const [split, middle, undated] = [
    await post(['2041-02-01', '2041-04-01']),
    await post(['2041-03-01']),
    await post([]),
  ];
  const query = { q: 'grader', sort: 'shoot' };
  expect(await listed(query)).toEqual([split, middle, undated]);
  expect(await listed({ ...query, page: 2, limit: 2 })).toEqual([undated]);
  const today = service.deps.now();
  await timePasses(new Date('2041-02-02T12:00:00Z'));
  expect(await listed(query)).toEqual([middle, split, undated]);
  service.travel(today);
});

test('pasted styles and other alphabets are found by their plain forms, and stored as typed', async () => {
  const title = '𝐕𝐢𝐧𝐭𝐞𝐫𝐟𝐢𝐥𝐦 i Łódź, Großstraße og ᴘᴀʀɪs';
  const pasted = await publish(newUser(), {
    title,
    location: 'Bornholm',
    positions: [{ role: 'produktionsassistent' }],
  });
  for (const q of ['vinterfilm', 'lodz', 'grossstrasse', 'paris', 'pa'])
    expect(await listed({ q }), q).toEqual([pasted]);
  expect((await detail(pasted)).title).toBe(title);
});

test('many matches are counted and paged, with or without a rare word', async () => {
  const stored = await service.db.collection('productions').findOne({
    _id: await publish(newUser(), { title: 'Massevis af sne' }),
  });
  const copies = Array.from({ length: 250 }, (_, n) => ({
    ...stored,
    _id: newId(),
    searchTokens: [...stored.searchTokens, ...(n < 3 ? ['fnug'] : [])],
  }));
  await service.db.collection('productions').insertMany(copies);
  const found = async (q) => {
    const { total, productions } = await service.ok('GET /api/productions', { query: { q } });
    return [total, productions.length];
  };
  expect([await found('massevis sne'), await found('massevis af fnug')]).toEqual([
    [251, 10],
    [3, 3],
  ]);
});

test('a closed production is neither found nor counted', async () => {
  await publish(newUser(), { title: 'Udløbet', deadline: '2020-01-01' });
  expect(await service.ok('GET /api/productions', { query: { q: 'udløbet' } })).toMatchObject({
    productions: [],
    total: 0,
  });
});
