// Covers: every slice
import { calls } from '@filmhold/contracts/calls';
import { expect, test } from 'vitest';
import { table } from './table.ts';

test('every call has one row', () => {
  expect(Object.values(table).flatMap(Object.keys).toSorted()).toEqual(Object.keys(calls).toSorted());
});
