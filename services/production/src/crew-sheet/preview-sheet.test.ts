import { randomUUID } from 'node:crypto';
import { fullName } from '@filmhold/contracts/common/identity';
import { repeatProblems } from '@filmhold/contracts/production/inputs/crew-sheet';
import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { expect, test } from 'vitest';
import { hired, planned } from '../../test/booking.ts';
import { service } from '../../test/production.ts';

const PREVIEW = 'POST /api/production/:id/crew/preview';
const runners = (count: number) =>
  ['Navn;Stilling', ...Array.from({ length: count }, (_, at) => `Prøve ${at};Runner`)].join('\n');

test('a preview stores nothing, not even for a repeat', async () => {
  const { producer: as, params } = await planned();
  const request = { as, params, body: { text: 'Prøve Ugemt\tGaffer' }, headers: { 'idempotency-key': randomUUID() } };
  expect((await service.ok(PREVIEW, request)).rows).toEqual([
    { name: 'Prøve Ugemt', role: 'belysningsmester', email: null, phone: null, pay: null, problems: [] },
  ]);
  expect(await remainsIn(service.db, ['Prøve Ugemt'])).toEqual([]);
});

test('those who are on the crew already are marked', async () => {
  const { producer: as, params, worker } = await hired();
  const guest = { role: 'klipper', name: 'Prøve Ét', email: 'et@example.org' };
  await service.ok('POST /api/production/:id/crew', { as, params, body: guest });
  const lines = [`${fullName(worker)};DoP`, 'prøve et;Klipper', 'Prøve 1;Grip;ET@example.org', 'Prøve To;Grip'];
  const { rows } = await service.ok(PREVIEW, { as, params, body: { text: ['Navn;Fag;Mail', ...lines].join('\n') } });
  const { onCrew } = repeatProblems;
  expect(rows.map(({ problems }) => problems)).toEqual([[onCrew], [onCrew], [onCrew], []]);
});

test('200 people are read, and more, none or too much text is refused', async () => {
  const { producer: as, params } = await planned();
  expect((await service.ok(PREVIEW, { as, params, body: { text: runners(200) } })).rows).toHaveLength(200);
  for (const [text, message] of [
    [runners(201), 'højst tilføje 200'],
    [runners(5000), 'højst tilføje 200'],
    ['x'.repeat(100_001), 'højst indsætte 100.000 tegn'],
    [runners(0), 'ingen personer'],
    [' \n', 'Indsæt cellerne'],
  ]) {
    const response = await service.send(PREVIEW, { as, params, body: { text } });
    expect([response.status, await response.json()]).toMatchObject([
      400,
      { fields: { text: expect.stringContaining(message!) } },
    ]);
  }
});
