import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY, HOUR } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import { answering, offer } from '../../test/booking.ts';
import { admin, apply, decide, publish, publishExternal, service, timePasses } from '../../test/production.ts';

test('the figures count each week apart, and the metrics say the same', async () => {
  service.travel(new Date('2030-01-07T09:00:00Z'));
  const [producer, leaver] = [newUser(), newUser()];
  const [quick, slow, unwanted] = [await publish(producer), await publish(producer), await publish(producer)];
  await publishExternal();
  service.travel(2 * HOUR);
  await decide(producer, await apply(newUser(), quick), 'hired');
  service.travel(2 * HOUR);
  await decide(producer, await apply(newUser(), slow), 'shortlisted');
  const withdrawn = await apply(leaver, slow, { position: 'klipper' });
  await service.ok('DELETE /api/applications/:id', { as: leaver, params: { id: withdrawn } });
  service.travel(7 * DAY);
  await service.ok(...answering(newUser(), await offer({ producer, params: { id: unwanted } }), 'accept'));

  await timePasses(HOUR);
  const usage = await service.ok('GET /api/admin/usage', { as: admin });
  const none = {
    postings: 0,
    applications: 0,
    offers: 0,
    hires: 0,
    secondsToFirstApplicant: null,
    answeredShare: null,
  };
  expect(usage.weeks.slice(0, 3)).toEqual([
    { ...none, monday: '2030-01-14', offers: 1, hires: 1 },
    {
      monday: '2030-01-07',
      postings: 4,
      applications: 2,
      offers: 0,
      hires: 1,
      secondsToFirstApplicant: expect.closeTo(3 * 3600, -2),
      answeredShare: 0.5,
    },
    { ...none, monday: '2029-12-31' },
  ]);
  // Two of six positions are filled, and one of the rest has an applicant.
  expect(usage).toMatchObject({ openPositions: 4, positionsWithoutApplicant: 3 });

  const metrics = (await (await fetch(`${service.url}/metrics`)).text()).replaceAll(/,?slice="production"/g, '');
  expect(metrics).toContain('filmhold_weekly_postings{weeks_ago="1"} 4\n');
  expect(metrics).toContain('filmhold_positions_without_applicant{} 3\n');
  expect(metrics.match(/^filmhold_weekly_answered_ratio.*/gm)).toEqual([
    'filmhold_weekly_answered_ratio{weeks_ago="1"} 0.5',
  ]);
});

test('the page shows the last count and causes none', async () => {
  const read = () => service.ok('GET /api/admin/usage', { as: admin });
  await timePasses(HOUR);
  const before = await read();
  await publish();
  await service.runTimers();
  expect(await read()).toEqual(before);
  await timePasses(HOUR);
  expect((await read()).openPositions).toBe(before.openPositions + 2);
});
