import { expect, test } from 'vitest';
import { describePay, parseAmount } from './pay.ts';

test.each([
  ['3500', 3500],
  ['3.500', 3500],
  ['3.500,50', 3500.5],
  ['3500,-', 3500],
  ['3.500.-', 3500],
  ['kr. 3.500', 3500],
  [' 3 500 KR ', 3500],
  ['3\u00A0500,5 kr.', 3500.5],
  ['DKK 1.250.000', 1_250_000],
  ['350.50', 350.5],
  ['3,500', undefined],
  ['3.50.0', undefined],
  ['-100', undefined],
  ['3000-4000', undefined],
  ['kr.', undefined],
])('"%s" is %s kroner', (typed, amount) => {
  expect(parseAmount(typed)).toBe(amount);
});

test('pay reads as Danish', () => {
  expect([null, { type: 'uloennet' }, { type: 'fast', amount: 3500.5, unit: 'dag' }].map(describePay)).toEqual([
    'Løn ikke oplyst',
    'Ulønnet',
    'Fast honorar, 3.500,50 kr. pr. dag',
  ]);
});
