import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, expect, test } from 'vitest';
import { echoService, hooks, SEND, startedEvent } from '../../test/echo-service.ts';
import { conflict, unavailable } from '../refusal.ts';
import { startFaultyLink } from '../testing/faulty-link.ts';
import { newUser } from '../testing/keys.ts';
import { startTestService } from '../testing/test-service.ts';
import { outboxOf } from './outbox.ts';

const service = await startTestService(echoService);
afterAll(service.stop);
const quiet = { ...hooks };
afterEach(() => void Object.assign(hooks, quiet));

const request = (headers = {}) => ({ as: newUser(), params: { id: '1' }, body: { content: 'Hej' }, headers });
const timesHeard = (about, { db } = service) => db.collection('heard').countDocuments({ about });
const publish = (event) => service.broker.publish(event.type, JSON.stringify(event));
const unsent = ({ db } = service) => outboxOf(db).countDocuments({ sentAt: null });

test("a write's event reaches its consumer, with the request's id", async () => {
  const { message } = await service.ok(SEND, request({ 'x-request-id': 'the-request' }));
  await expect
    .poll(() => service.db.collection('heard').findOne({ about: message._id }))
    .toMatchObject({ requestId: 'the-request' });
});

test('the relay reads only what a majority of members has, since a failover may undo the rest', async () => {
  const profile = service.db.collection('system.profile');
  await service.db.command({ profile: 2 });
  const { message } = await service.ok(SEND, request());
  await expect.poll(() => timesHeard(message._id)).toBe(1);
  await service.db.command({ profile: 0 });
  const reads = await profile.find({ 'command.find': 'outbox' }).toArray();
  expect(new Set(reads.map(({ command }) => command.readConcern?.level))).toEqual(new Set(['majority']));
});

test('a write that fails leaves neither its change nor its event', async () => {
  const counts = () => Promise.all(['written', 'outbox'].map((name) => service.db.collection(name).countDocuments()));
  const before = await counts();
  hooks.inRoute = () => Promise.reject(conflict('no', 'Nej.'));
  expect((await service.refused(SEND, request())).status).toBe(409);
  expect(await counts()).toEqual(before);
});

test('an event that comes many times, or is replayed from the outbox, is handled once', async () => {
  const event = startedEvent();
  await Promise.all([publish(event), publish(event), publish(event)]);
  const { message } = await service.ok(SEND, request());
  await expect.poll(() => unsent()).toBe(0);
  expect(await service.command('replay-outbox', '2020-01-01T00:00:00Z')).toMatch(/^[1-9]\d* events/);
  await expect.poll(() => unsent()).toBe(0);
  await service.deliver('conversation.started', startedEvent().data);
  await expect.poll(() => Promise.all([timesHeard(event.subject.id), timesHeard(message._id)])).toEqual([1, 1]);
});

test('a stop waits for the event under way, which would else leave its transaction open', async () => {
  const stopped = await startTestService(echoService);
  const order: string[] = [];
  stopped.db.client.once('topologyClosed', () => order.push('database closed'));
  const begun = Promise.withResolvers<void>();
  hooks.inHandler = async () => {
    begun.resolve();
    await sleep(1000);
    order.push('handled');
  };
  await stopped.broker.publish('conversation.started', JSON.stringify(startedEvent()));
  await begun.promise;
  await stopped.stop();
  expect(order).toEqual(['handled', 'database closed']);
});

test('an unavailable dependency is retried past the point where a bug is parked', async () => {
  let tries = 0;
  hooks.inHandler = async () => {
    if (++tries <= 4) throw unavailable();
  };
  const { data, subject } = startedEvent();
  await service.deliver('conversation.started', data, { subject });
  expect([tries, await timesHeard(subject.id), await service.command('parked')]).toEqual([5, 1, 'No parked events.']);
});

test('an event that cannot succeed is parked, blocks no other, and can be replayed', async () => {
  const buggy = startedEvent();
  hooks.inHandler = async ({ id }) => {
    if (id === buggy.id) throw new TypeError('a bug');
  };
  await service.broker.publish('conversation.started', '{not json');
  await Promise.all([publish(startedEvent({ data: {} })), publish(buggy)]);
  await service.deliver('conversation.started', startedEvent().data);
  await expect.poll(async () => (await service.command('parked')).split('\n')).toHaveLength(3);
  expect(await (await fetch(`${service.url}/metrics`)).text()).toMatch(/^filmhold_parked_events\S* 3$/m);

  hooks.inHandler = quiet.inHandler;
  expect([await service.command('replay-parked'), await timesHeard(buggy.subject.id)]).toEqual([
    '1 handled, 2 still parked.',
    1,
  ]);
});

test('with the broker down a service is ready and takes writes, and their events follow when it is back', async ({
  onTestFinished,
}) => {
  const link = await startFaultyLink(new URL(process.env.AMQP_URL));
  const cutOff = await startTestService(echoService, { settings: { AMQP_URL: link.url } });
  onTestFinished(() => cutOff.stop().finally(link.close));

  link.become('stopped');
  const { message } = await cutOff.ok(SEND, request());
  expect([(await fetch(`${cutOff.url}/readyz`)).status, await unsent(cutOff)]).toEqual([200, 1]);
  link.become('up');
  await expect.poll(() => timesHeard(message._id, cutOff)).toBe(1);
});
