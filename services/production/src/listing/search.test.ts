import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { isListed, publish, service } from '../../test/production.ts';
import { matchesSearch, parseSearch } from '../model/search-query.ts';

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
  const { searchTokens } = await service.deps.productions.findOne({ _id: id });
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

test('a closed production is neither found nor counted', async () => {
  await publish(newUser(), { title: 'Udløbet', deadline: '2020-01-01' });
  expect(await service.ok('GET /api/productions', { query: { q: 'udløbet' } })).toMatchObject({
    productions: [],
    total: 0,
  });
});
