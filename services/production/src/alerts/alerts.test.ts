import { newUser } from '@filmhold/service-kit/testing/keys';
import { HOUR } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import { applied, decide, posting, publish, service, timePasses } from '../../test/production.ts';
import { announceProductions } from './announce-productions.ts';
import { nextDailyMailAt } from './send-daily-alerts.ts';

async function userWithAlerts(...searches) {
  const as = newUser();
  for (const search of searches)
    await service.ok('POST /api/alerts', { as, body: { frequency: 'instant', ...search } });
  return as;
}

/** The titles in each mail that the user is due. */
async function mailsTo(user) {
  await service.runTimers();
  const mails = (await service.emitted('alert.matched')).filter(({ userId }) => userId === user.id);
  return mails.map(({ productions }) => productions.map(({ title }) => title));
}

test('a production is one mail, however many alerts match, and none to its owner', async () => {
  const worker = await userWithAlerts({}, { roles: ['Fotograf', 'colorist'] }, { q: 'vinter', frequency: 'daily' });
  const producer = await userWithAlerts({});
  await publish(producer);
  await timePasses(25 * HOUR);
  expect([await mailsTo(worker), await mailsTo(producer)]).toEqual([[['Vinterlys']], []]);
});

test("an alert follows the list's rules", async () => {
  const worker = await userWithAlerts({ roles: ['komponist'], location: 'Syddanmark', paidOnly: true, q: 'musik' });
  const paid = { role: 'komponist', pay: { type: 'fast' } };
  await publish(newUser(), { title: 'Musik 1', positions: [paid] });
  await publish(newUser(), { title: 'Musik 2', positions: [{ role: 'komponist' }, { ...paid, role: 'klipper' }] });
  await publish(newUser(), { title: 'Musik 3', location: 'Nordjylland', positions: [paid] });
  await publish(newUser(), { title: 'Musik 4', location: 'Nordjylland', positions: [{ ...paid, remote: true }] });
  await publish(newUser(), { title: 'Musik 5', positions: [paid], deadline: '2020-01-01' });
  expect(await mailsTo(worker)).toEqual([['Musik 1'], ['Musik 4']]);
});

test('an edit alerts only those for whom it is new, and a reopening alerts again once a day', async () => {
  const [editor, colorist, as] = [
    await userWithAlerts({ roles: ['klipper', 'colorist'] }),
    await userWithAlerts({ roles: ['colorist'] }),
    newUser(),
  ];
  const params = { id: await publish(as) };
  await service.ok('PUT /api/production/:id', {
    as,
    params,
    body: posting({ positions: [{ role: 'klipper' }, { role: 'colorist' }] }),
  });
  expect([(await mailsTo(editor)).length, (await mailsTo(colorist)).length]).toEqual([1, 1]);
  for (let count = 0; count < 2; count++) {
    await service.ok('POST /api/production/:id/close', { as, params });
    await service.ok('POST /api/production/:id/reopen', { as, params });
    expect(await mailsTo(editor)).toHaveLength(2);
  }
});

test('the daily mail gathers what is still open, at seven in Copenhagen', async () => {
  service.travel(new Date('2031-03-29T12:00:00Z'));
  const [worker, as] = [await userWithAlerts({ roles: ['sminkoer'], frequency: 'daily' }), newUser()];
  const post = (title) => publish(as, { title, positions: [{ role: 'sminkoer' }] });
  const [, closed] = [await post('Første'), await post('Lukket'), await post('Anden')];
  await service.runTimers();
  await service.ok('POST /api/production/:id/close', { as, params: { id: closed } });

  service.travel(new Date('2031-03-30T04:58:00Z'));
  expect(await mailsTo(worker)).toEqual([]);
  await timePasses(new Date('2031-03-30T05:00:00Z'));
  expect(await mailsTo(worker)).toEqual([['Anden', 'Første']]);
  expect(nextDailyMailAt(new Date('2031-10-25T12:00:00Z'))).toEqual(new Date('2031-10-26T06:00:00Z'));
});

test('two replicas reach each of many people once', { timeout: 90_000 }, async () => {
  const replica = await service.startReplica();
  const people = [];
  for (let count = 0; count < 60; count++)
    people.push(await userWithAlerts({ roles: ['scenograf'] }, { roles: ['scenograf'], location: 'Fyn' }));
  await publish(newUser(), { positions: [{ role: 'scenograf' }] });
  await Promise.all([announceProductions(service.deps), announceProductions(replica.deps)]);
  const told = (await service.emitted('alert.matched')).map(({ userId }) => userId);
  expect(people.map(({ id }) => told.filter((userId) => userId === id).length)).toEqual(people.map(() => 1));
});

test('the same search is one alert, which its owner alone deletes', async () => {
  const as = await userWithAlerts(
    { roles: ['klipper', 'fotograf'] },
    { roles: ['Fotograf', 'klipper'], frequency: 'daily' },
  );
  const { alerts } = await service.ok('GET /api/alerts', { as });
  expect(alerts).toMatchObject([{ roles: ['fotograf', 'klipper'], frequency: 'daily' }]);
  const params = { id: alerts[0]._id };
  expect((await service.refused('DELETE /api/alerts/:id', { as: newUser(), params })).status).toBe(404);
  await service.ok('DELETE /api/alerts/:id', { as, params });
  expect((await service.ok('GET /api/alerts', { as })).alerts).toEqual([]);
});

test('a stopped alert is paused alone, and stays so until it is resumed', async () => {
  const as = await userWithAlerts({ q: 'standset' }, { q: 'fortsat' });
  const alerts = async () => (await service.ok('GET /api/alerts', { as })).alerts;
  const { _id: id } = (await alerts()).find(({ q }) => q === 'standset');
  await service.deliver('alert.stopped', {
    userId: as.id,
    alertIds: [id],
    stoppedAt: service.deps.now().toISOString(),
  });
  await service.ok('POST /api/alerts', { as, body: { q: 'tredje', frequency: 'daily' } });
  expect((await alerts()).filter(({ paused }) => paused).map(({ _id }) => _id)).toEqual([id]);
  for (const title of ['Standset', 'Fortsat']) await publish(newUser(), { title });
  expect(await mailsTo(as)).toEqual([['Fortsat']]);

  await service.ok('PUT /api/alerts/:id', { as, params: { id }, body: { paused: false } });
  await publish(newUser(), { title: 'Standset igen' });
  expect(await mailsTo(as)).toEqual([['Fortsat'], ['Standset igen']]);
});

test('a drop-out alerts no one until the producer posts again', async () => {
  const { producer, worker, params, applicationId } = await applied({
    title: 'Afbud',
    positions: [{ role: 'fotograf' }],
  });
  await decide(producer, applicationId, 'hired');
  await service.runTimers();
  const seeker = await userWithAlerts({ q: 'afbud' });
  await service.ok('DELETE /api/applications/:id', { as: worker, params: { id: applicationId } });
  expect(await mailsTo(seeker)).toEqual([]);
  await service.ok('POST /api/production/:id/reopen', { as: producer, params, body: { role: 'fotograf' } });
  expect(await mailsTo(seeker)).toEqual([['Afbud']]);
});
