import { expect, test } from 'vitest';
import { addDays } from '../common/days.ts';
import { describeDays } from './day-lists.ts';
import { shootDaysOf } from './shoot.ts';

const [MON, TUE] = ['2031-03-03', '2031-03-04'];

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
