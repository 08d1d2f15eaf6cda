import type { Pay } from '@filmhold/contracts/production/pay';
import { expect, test } from 'vitest';
import { paySummary, positionSummary, shootDays } from './summaries.ts';

test.each([
  ['2027-03-27', '2027-03-29', /^27\.\s?[-–]\s?29\. marts 2027$/],
  ['2027-12-31', '2028-01-01', /^31\. december 2027\s?[-–]\s?1\. januar 2028$/],
  ['2027-03-01', '2027-03-01', /^1\. marts 2027$/],
  ['2027-03-01', null, /^Fra 1\. marts 2027$/],
  [null, '2027-03-01', /^Til 1\. marts 2027$/],
])('a shoot from %s to %s', (shootStart, shootEnd, expected) => {
  expect(shootDays({ shootStart, shootEnd })).toMatch(expected);
});

test('a position names only what is special about it', () => {
  expect(positionSummary({ label: 'Klipper', title: null, count: 1, hired: 0, remote: false })).toBe('Klipper');
  expect(positionSummary({ label: 'Klipper', title: 'Trailer', count: 2, hired: 0, remote: true })).toBe(
    '2 × Klipper (Trailer, hjemmefra)',
  );
});

test('a position counts the places that are left', () => {
  const runners = { label: 'Runner', title: null, count: 3, remote: false };
  expect([1, 2].map((hired) => positionSummary({ ...runners, hired }))).toEqual(['2 × Runner', 'Runner']);
});

const fee: Pay = { type: 'fast', amount: 3500, unit: 'dag' };

test.each<[Pay | null, Pay | null, string]>([
  [fee, fee, 'Fast honorar, 3.500 kr. pr. dag'],
  [fee, { type: 'overenskomst' }, 'Lønnet'],
  [fee, { type: 'uloennet' }, 'Lønnet for Fotograf'],
  [null, fee, 'Lønnet for Klipper'],
  [{ type: 'udskudt' }, { type: 'uloennet' }, 'Udskudt løn / Ulønnet'],
  [null, { type: 'uloennet' }, 'Ikke oplyst / Ulønnet'],
  [null, null, 'Ikke oplyst'],
])('the pay %j and %j reads "%s"', (first, second, expected) => {
  expect(
    paySummary([
      { label: 'Fotograf', pay: first },
      { label: 'Klipper', pay: second },
    ]),
  ).toBe(expected);
});
