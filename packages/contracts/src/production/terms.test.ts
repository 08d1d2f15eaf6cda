import { expect, test } from 'vitest';
import { addDays } from '../common/days.ts';
import { describeDays } from './day-lists.ts';
import { shootDaysOf } from './shoot.ts';
import { termsAfterEdit } from './terms.ts';

const [MON, TUE, WED, THU] = ['2031-03-03', '2031-03-04', '2031-03-05', '2031-03-06'];
const pay = (amount) => ({ type: 'fast', amount, unit: 'dag' });
const plan = (shootDays, position = {}) => ({ shootDays, positions: [{ role: 'grip', pay: pay(3000), ...position }] });
const asked = (before, after, terms, proposedTerms?) =>
  termsAfterEdit({ before, after }, { role: 'grip', terms, proposedTerms });
const posted = { days: [MON, TUE], pay: pay(3000) };

test('an edit asks for a new value only of those who had the old one', () => {
  const [before, after] = [plan([MON, TUE]), plan([MON, TUE, WED], { pay: pay(2000) })];
  expect(asked(before, after, posted)).toEqual({ days: [MON, TUE, WED], pay: pay(2000) });
  const own = { days: [MON], pay: pay(3500) };
  expect(asked(before, after, own)).toEqual(own);
});

test('a day that leaves the shoot is exchanged for those that the position gains', () => {
  const partly = { ...posted, days: [TUE] };
  expect(asked(plan([MON, TUE]), plan([MON, THU]), partly).days).toEqual([THU]);
  const ownDays = { days: [MON, TUE] };
  expect(asked(plan([MON, TUE], ownDays), plan([MON], ownDays), posted).days).toEqual([MON]);
});

test('a second edit builds on the first, and can undo it', () => {
  const cut = { ...posted, pay: pay(2000) };
  const before = plan([MON, TUE], { pay: pay(2000) });
  expect(asked(before, plan([WED], { pay: pay(2000) }), posted, cut)).toEqual({ days: [WED], pay: pay(2000) });
  expect(asked(before, plan([MON, TUE]), posted, cut)).toEqual(posted);
});

test('a range is each of its days, up to 200 of them', () => {
  expect(shootDaysOf({ shootStart: '2031-03-29', shootEnd: '2031-03-31' })).toHaveLength(3);
  expect(shootDaysOf({ shootStart: null, shootEnd: MON })).toEqual([MON]);
  const lengths = [199, 200].map((more) => shootDaysOf({ shootStart: MON, shootEnd: addDays(MON, more) }).length);
  expect(lengths).toEqual([200, 0]);
});

test('days are said in runs, with each year once', () => {
  expect(describeDays([MON, TUE, '2031-03-20'])).toBe('3.–4. mar. og 20. mar. 2031');
  expect(describeDays(['2030-12-30', MON])).toBe('30. dec. 2030 og 3. mar. 2031');
});
