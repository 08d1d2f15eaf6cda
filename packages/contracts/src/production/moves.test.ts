import { expect, test } from 'vitest';
import { afterEdit } from './moves.ts';

const march = (...days) => days.map((day) => `2031-03-${String(day).padStart(2, '0')}`);
const pay = (amount) => ({ type: 'fast', amount, unit: 'dag' });
const plan = (days, position = {}) => ({
  shootDays: march(...days),
  positions: [{ role: 'grip', pay: pay(3000), ...position }],
});
const terms = (days, amount = 3000) => ({ days: march(...days), pay: pay(amount) });
const moves = (pairs) => Object.entries(pairs).map((pair) => ({ from: march(pair[0])[0], to: march(pair[1])[0] }));
const asked = (edit, agreed, more = {}) => afterEdit(edit, { role: 'grip', terms: agreed, ...more }).askedTerms;

test('an edit asks for a new value only of those who had the old one', () => {
  const edit = { before: plan([3, 4]), after: plan([3, 4, 5], { pay: pay(2000) }) };
  expect(asked(edit, terms([3, 4]))).toEqual(terms([3, 4, 5], 2000));
  expect(asked(edit, terms([1, 3, 4], 3500))).toEqual(terms([1, 3, 4, 5], 3500));
  expect(asked(edit, terms([3], 3500))).toEqual(terms([3], 3500));
});

test.each([
  ['pair in order', [3, 4, 5, 6, 10, 11, 12], [3, 4, 5, 10, 11, 20, 21], undefined, [3, 4, 5, 12], [3, 4, 5, 21]],
  ['are dropped if they are not as many', [3, 4, 5], [3, 10, 11, 12], undefined, [3, 4], [3]],
  ['move as the producer says', [3, 4, 5], [4, 5, 6], { 3: 4, 4: 5, 5: 6 }, [4], [5]],
  ['are dropped if the producer names no day for them', [3, 4], [3, 10], {}, [4], []],
  ['can change places', [3, 4, 5], [3, 4, 5], { 3: 4, 4: 3 }, [3], [4]],
  ['do not move twice when the edit is sent again', [4, 5, 6], [4, 5, 6], { 3: 4, 4: 5, 5: 6 }, [4], [4]],
])('a part-timer’s days %s', (_, was, is, moved, had, gets) => {
  const edit = { before: plan(was), after: plan(is), movedDays: moved && moves(moved) };
  expect(asked(edit, terms(had))).toEqual(terms(gets));
});

test('a hire follows their position’s own days, and not the shoot', () => {
  const before = plan([3, 4], { days: march(3, 4) });
  const movedDays = moves({ 3: 4, 4: 5 });
  expect(asked({ before, after: plan([4, 5], { days: march(3, 4) }), movedDays }, terms([3]))).toEqual(terms([3]));
  expect(asked({ before, after: plan([4, 5], { days: march(4, 5) }), movedDays }, terms([3]))).toEqual(terms([4]));
});

test('a second edit builds on the first, and can undo it', () => {
  const before = plan([3, 4], { pay: pay(2000) });
  const waiting = { proposedTerms: terms([3, 4], 2000) };
  expect(asked({ before, after: plan([5], { pay: pay(2000) }) }, terms([3, 4]), waiting)).toEqual(terms([5], 2000));
  expect(asked({ before, after: plan([3, 4]) }, terms([3, 4]), waiting)).toEqual(terms([3, 4]));
});
