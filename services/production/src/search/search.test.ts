import { newId } from '@filmhold/service-kit/database/connect';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { detail, isListed, listed, publish, service } from '../../test/production.ts';
import { matchesSearch, parseSearch } from '../text-search/query.ts';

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
  ].map((q) => [q, true]),
  ...['optagelser', 'ko', 'århus reklame', 'klipper', 'hesteløb', 'odense'].map((q) => [q, false]),
])('"%s" finds it: %s, in the list and in an alert alike', async (q, expected) => {
  const { searchTokens } = await service.db.collection('productions').findOne({ _id: id });
  expect([await isListed(id, { q }), matchesSearch(parseSearch(q), searchTokens)]).toEqual([expected, expected]);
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
