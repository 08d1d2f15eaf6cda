import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY, MINUTE } from '@filmhold/service-kit/time';
import { expect, test, vi } from 'vitest';
import {
  applied,
  apply,
  decide,
  decisionsFor,
  detail,
  emittedAbout,
  isListed,
  publish,
  publishExternal,
  service,
  statusOf,
  timePasses,
} from '../../../test/production.ts';
import { runScheduledJobs } from './run-scheduled-jobs.ts';

// The server's own zone must not matter.
vi.stubEnv('TZ', 'Pacific/Auckland');

const stateOf = async (id) => [(await detail(id)).status, await isListed(id)];
const countOf = async (type, id) => (await emittedAbout(type, id)).length;

test.each([
  ['2030-01-15', '2030-01-15T23:00:00Z'],
  ['2030-03-31', '2030-03-31T22:00:00Z'],
  ['2030-10-26', '2030-10-26T22:00:00Z'],
  ['2030-10-27', '2030-10-27T23:00:00Z'],
])('the deadline %s lasts until %s', async (deadline, end) => {
  service.travel(new Date(Date.parse(end) - MINUTE));
  const id = await publish(newUser(), { deadline });
  await service.runTimers();
  expect(await stateOf(id)).toEqual(['open', true]);
  await timePasses(new Date(end));
  expect(await stateOf(id)).toEqual(['closed', false]);
});

test('the owner is reminded a week after the deadline, and those who wait are told after two', async () => {
  const { worker, productionId } = await applied({ deadline: dayOf(service.deps.now()) });
  await timePasses(6 * DAY);
  expect(await countOf('production.answers-overdue', productionId)).toBe(0);
  await timePasses(2.1 * DAY);
  expect(await emittedAbout('production.answers-overdue', productionId)).toMatchObject([{ waiting: 1 }]);
  await timePasses(5 * DAY);
  expect(await statusOf(worker)).toBe('received');
  await timePasses(2 * DAY);
  expect([await statusOf(worker), await countOf('production.answers-overdue', productionId)]).toEqual(['declined', 1]);
});

test('those who wait for a filled position are told after two weeks, unless it is freed', async () => {
  const [filled, freed] = [await applied(), await applied()];
  await decide(filled.producer, await apply(newUser(), filled.productionId), 'hired');
  const hire = await apply(newUser(), freed.productionId);
  await decide(freed.producer, hire, 'hired');
  await timePasses(13 * DAY);
  await decide(freed.producer, hire, 'declined');
  await timePasses(DAY);
  expect([await decisionsFor(filled.worker), await decisionsFor(freed.worker)]).toMatchObject([
    [{ cause: 'unanswered' }],
    [],
  ]);
});

test('after downtime, two replicas catch up and run each job once', async () => {
  const replica = await service.startReplica();
  const { worker, productionId } = await applied({ deadline: addDays(dayOf(service.deps.now()), 1) });
  service.travel(40 * DAY);
  await Promise.all([runScheduledJobs(service.deps), runScheduledJobs(replica.deps)]);
  expect([await countOf('production.answers-overdue', productionId), (await decisionsFor(worker)).length]).toEqual([
    1, 1,
  ]);
});

test('with no deadline the owner is asked after 60 days, and silence closes it', async () => {
  const [silent, answering] = [await applied(), await applied()];
  await timePasses(59 * DAY);
  expect(await countOf('production.confirmation-requested', silent.productionId)).toBe(0);
  await timePasses(30 * DAY);
  expect(await countOf('production.confirmation-requested', silent.productionId)).toBe(1);
  expect(await stateOf(silent.productionId)).toEqual(['open', true]);

  await service.ok('POST /api/production/:id/keep-open', { as: answering.producer, params: answering.params });
  await timePasses(14 * DAY);
  expect([await stateOf(silent.productionId), await stateOf(answering.productionId)]).toEqual([
    ['closed', false],
    ['open', true],
  ]);
  expect(await countOf('production.lapsed', silent.productionId)).toBe(1);
});

test('an external posting closes after 30 days, and then hides its contact details', async () => {
  const id = await publishExternal();
  await timePasses(29 * DAY);
  expect((await detail(id, newUser())).producerContactInfo).toBeDefined();
  await timePasses(DAY);
  expect([await stateOf(id), (await detail(id, newUser())).producerContactInfo]).toEqual([
    ['closed', false],
    undefined,
  ]);
});

test('applications go six months after the production closes', async () => {
  const { producer, worker, params } = await applied();
  await service.ok('POST /api/production/:id/close', { as: producer, params });
  await timePasses(180 * DAY);
  expect(await statusOf(worker)).toBe('declined');
  await timePasses(5 * DAY);
  expect([await statusOf(worker), (await detail(params.id)).status]).toEqual([undefined, 'closed']);
});
