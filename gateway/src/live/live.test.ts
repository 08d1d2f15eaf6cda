import { randomUUID } from 'node:crypto';
import { LIVE_ROUTING_KEY } from '@filmhold/contracts/common/live';
import { newId } from '@filmhold/service-kit/database/connect';
import { startFaultyLink } from '@filmhold/service-kit/testing/faulty-link';
import { openTestBroker } from '@filmhold/service-kit/testing/test-broker';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { environment, gateway, loggedIn, peers, sessions, startReplica } from '../../test/gateway.ts';
import { MAX_STREAMS_PER_USER } from './open-stream.ts';

const broker = await openTestBroker(environment);
afterAll(broker.close);

function publish(live) {
  const event = { id: randomUUID(), type: 'draft.saved', occurredAt: new Date(), data: {}, live };
  return broker.publish(LIVE_ROUTING_KEY, JSON.stringify(event));
}

const announce = (conversationId, userIds) =>
  publish([{ userIds, change: { changed: 'conversations', conversationId } }]);

async function listen({ headers }, replica = gateway) {
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const response = await fetch(`${replica.url}/api/events`, { headers, signal: leaving.signal });
  const stream = { response, text: '', ended: false, leave: () => leaving.abort() };
  const sink = new WritableStream({ write: (chunk) => void (stream.text += Buffer.from(chunk).toString()) });
  response.body.pipeTo(sink).then(
    () => (stream.ended = true),
    () => {},
  );
  const changes = () => [...stream.text.matchAll(/^data: (.*)\n\n/gm)].map(([, json]) => JSON.parse(json));
  return Object.assign(stream, { changes, about: (id) => changes().filter((c) => Object.values(c).includes(id)) });
}

/** Once this has come through, the replica has its queue and has passed on everything before it. */
async function caughtUp({ user }, stream) {
  const conversationId = newId();
  await expect
    .poll(async () => {
      await announce(conversationId, [user.id]);
      return stream.about(conversationId);
    })
    .not.toEqual([]);
}

async function listening(replica = gateway, person = loggedIn()) {
  const stream = await listen(person, replica);
  await caughtUp(person, stream);
  return { id: person.user.id, person, stream, hears: (id) => caughtUp(person, stream).then(() => stream.about(id)) };
}

test('a message is announced to its two sides, on any replica, and to no one else', async () => {
  const [sender, recipient, stranger] = [await listening(), await listening(await startReplica()), await listening()];
  expect(sender.stream.response.headers.get('content-type')).toMatch(/^text\/event-stream/);
  const conversationId = newId();
  await broker.publish(LIVE_ROUTING_KEY, 'not an event');
  await announce(conversationId, [sender.id, recipient.id]);

  for (const { hears } of [sender, recipient]) {
    expect(await hears(conversationId)).toEqual([{ changed: 'conversations', conversationId }]);
  }
  expect(await stranger.hears(conversationId)).toEqual([]);
});

test("an event's owner says who hears of it, also of a kind that the gateway does not know", async () => {
  const [told, named] = [await listening(), await listening()];
  const draftId = newId();
  const change = { changed: 'drafts', draftId };
  await publish([{ userIds: [told.id], change }]);
  expect(await told.hears(draftId)).toEqual([change]);
  expect(await named.hears(draftId)).toEqual([]);
});

test('a visitor gets no stream, and a user only so many at a time', async () => {
  expect(await gateway.send('/api/events')).toMatchObject({ status: 401, json: { code: 'not_logged_in' } });
  const person = loggedIn();
  const open = await Promise.all(Array.from({ length: MAX_STREAMS_PER_USER }, () => listen(person)));
  expect(await gateway.send('/api/events', person)).toMatchObject({ status: 429, headers: { 'retry-after': '30' } });
  expect((await listen(loggedIn())).response.status).toBe(200);
  open[0].leave();
  await expect.poll(async () => (await listen(person)).response.status).toBe(200);
});

test('a stream is kept alive with comments while auth is down, and ends with its session', async () => {
  const person = loggedIn();
  const stream = await listen(person, await startReplica({ HEARTBEAT_SECONDS: '0.1' }));
  const answer = peers['auth/session'];
  onTestFinished(() => void (peers['auth/session'] = answer));
  delete peers['auth/session'];
  await expect.poll(() => stream.text.match(/^:$/gm)?.length).toBeGreaterThan(15);

  peers['auth/session'] = answer;
  sessions.delete(person.token);
  await expect.poll(() => stream.ended).toBe(true);
});

test('a replica that stops ends its streams cleanly', async () => {
  const replica = await startReplica();
  const stream = await listen(loggedIn(), replica);
  await replica.stop();
  await expect.poll(() => stream.ended).toBe(true);
});

test('the gateway works without the broker, and has pages refetch each time it is back', async () => {
  const link = await startFaultyLink(new URL(environment.AMQP_URL));
  onTestFinished(link.close);
  link.become('stopped');
  const replica = await startReplica({ AMQP_URL: link.url });
  const person = loggedIn();
  for (const path of ['/readyz', '/api/conversations']) expect((await replica.send(path, person)).status).toBe(200);
  const stream = await listen(person, replica);

  for (const times of [1, 2]) {
    link.become('stopped');
    link.become('up');
    await expect.poll(() => stream.about('own-applications')).toHaveLength(times);
  }
  await caughtUp(person, stream);
  await replica.stop();
});
