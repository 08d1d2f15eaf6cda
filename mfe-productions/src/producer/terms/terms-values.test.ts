import { expect, test } from 'vitest';
import { payOf, payValuesOf } from './terms-values.ts';

test.each([
  ['3.500', '3.500'],
  ['3500,-', '3.500'],
  ['3.500,50', '3.500,50'],
  ['kr. 3.500', '3.500'],
])('an amount typed as "%s" is shown as "%s"', (amount, shown) => {
  expect(payValuesOf(payOf({ type: 'fast', amount, unit: 'dag' }))).toEqual({
    type: 'fast',
    amount: shown,
    unit: 'dag',
  });
});
