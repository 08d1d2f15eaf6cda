import { expect, test } from 'vitest';
import { costOf } from './cost.ts';

const days = ['2031-03-03', '2031-03-04', '2031-03-05'];

test.each([
  ['a day rate', days, { type: 'fast', amount: 1000.1, unit: 'dag' }, 3000.3, 0],
  ['a day rate by agreement', days, { type: 'overenskomst', amount: 3000, unit: 'dag' }, 9000, 0],
  ['an amount in all, without days', [], { type: 'fast', amount: 20_000, unit: 'samlet' }, 20_000, 0],
  ['a day rate without days', [], { type: 'fast', amount: 3000, unit: 'dag' }, 0, 1],
  ['a rate by the hour', days, { type: 'fast', amount: 300, unit: 'time' }, 0, 1],
  ['a rate by the week', days, { type: 'fast', amount: 9000, unit: 'uge' }, 0, 1],
  ['an amount without a unit', days, { type: 'fast', amount: 3000 }, 0, 1],
  ['no amount', days, { type: 'efter-aftale' }, 0, 1],
  ['pay that is not stated', days, null, 0, 1],
  ['unpaid work', days, { type: 'uloennet' }, 0, 0],
  ['deferred pay', days, { type: 'udskudt', amount: 3000, unit: 'dag' }, 0, 0],
])('the cost of %s', (_, days, pay, total, withoutTotal) => {
  expect(costOf([{ days, pay }])).toEqual({ total, withoutTotal });
});
