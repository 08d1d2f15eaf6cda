import { expect, test } from 'vitest';
import { dayMovesOf, postponed } from './day-moves.ts';

const at = (day) => `2031-03-${String(day).padStart(2, '0')}`;
const march = (...days) => days.map(at);
const inShort = ({ moves }) => moves.map(({ from, to }) => `${Number(from.slice(8))}→${Number(to.slice(8))}`);

test('days that the producer has not spoken of pair in order, if they are as many', () => {
  const was = march(3, 4, 5);
  expect(inShort(dayMovesOf(was, march(3, 10, 11)))).toEqual(['4→10', '5→11']);
  expect(inShort(dayMovesOf(was, march(3, 10, 11), { [at(4)]: at(11) }))).toEqual(['4→11', '5→10']);
  expect(inShort(dayMovesOf(was, march(3, 10), { [at(4)]: '' }))).toEqual(['5→10']);
  expect(dayMovesOf(was, march(3, 10))).toEqual({ moves: [], leaving: march(4, 5), arriving: march(10) });
});

test('a postponement moves preparation too, leaves what has been shot, and builds on an earlier one', () => {
  const [was, all] = [march(1, 4, 5), march(1, 3, 4, 5)];
  const once = dayMovesOf(was, march(1, 5, 6), postponed(all, dayMovesOf(was, was), at(2), 1));
  expect(inShort(once)).toEqual(['3→4', '4→5', '5→6']);
  expect(inShort(dayMovesOf(was, march(1, 12, 13), postponed(all, once, at(2), 7)))).toEqual(['3→11', '4→12', '5→13']);
});

test('a day whose new date is unpicked takes the one that is picked in its place', () => {
  const choices = { [at(3)]: at(4), [at(4)]: at(5), [at(5)]: at(6) };
  expect(inShort(dayMovesOf(march(3, 4, 5), march(4, 6, 9), choices))).toEqual(['3→4', '5→6', '4→9']);
});
