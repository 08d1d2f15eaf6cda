import { expect, onTestFinished, test, vi } from 'vitest';
import { addDays, dayOf, endOfDay, formatDay, startOfDay } from './days.ts';

test.each(['Pacific/Kiritimati', 'America/Los_Angeles', 'UTC'])('days are the same on a machine in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(formatDay('2027-03-28')).toBe('28. marts 2027');
  for (let day = '2027-01-01'; day < '2028'; day = addDays(day, 1)) {
    const hours = (endOfDay(day).getTime() - startOfDay(day).getTime()) / 3_600_000;
    expect([dayOf(startOfDay(day)), dayOf(new Date(endOfDay(day).getTime() - 1))]).toEqual([day, day]);
    expect(hours).toBe({ '2027-03-28': 23, '2027-10-31': 25 }[day] ?? 24);
  }
});
