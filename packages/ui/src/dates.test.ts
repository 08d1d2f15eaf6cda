import { expect, test } from 'vitest';
import { formatDate, formatShortDate, formatTime } from './dates.ts';

test('an instant is written as the day and hour in Copenhagen', () => {
  expect(formatDate('2026-12-31T23:30:00Z')).toBe('1. januar 2027');
  expect(formatShortDate('2026-12-04T23:30:00Z')).toBe('5. dec.');
  expect(formatTime('2026-12-05T08:05:00Z')).toBe('09.05');
  expect(formatTime('2026-07-05T08:05:00Z')).toBe('10.05');
});

test('a bare day stays the same day', () => {
  expect(formatDate('2026-03-29')).toBe('29. marts 2026');
});
