import { newUser } from '@filmhold/service-kit/testing/keys';
import { MINUTE } from '@filmhold/service-kit/time';
import { describe, expect, test } from 'vitest';
import {
  block,
  newApplication,
  changeManagers,
  newConversation,
  hire,
  listOf,
  messaging,
  person,
  refusedSend,
  unread,
} from '../../test/messaging.ts';

describe('a hire', () => {
  test("opens the conversation with the producer's message or a default, and a decline does not", async () => {
    const [worded, plain, declined] = [newApplication(), newApplication(), newApplication()];
    await Promise.all([hire(worded, { message: 'Vi ses' }), hire(plain), hire(declined, { status: 'declined' })]);
    expect(await listOf(worded.worker)).toMatchObject([
      { lastMessage: { senderId: worded.producer.id, content: 'Vi ses' }, unreadCount: 1 },
    ]);
    expect((await listOf(plain.producer))[0].lastMessage.content).toBe(
      'Du er hyret som Fotograf. Velkommen på holdet!',
    );
    expect(await listOf(declined.worker)).toEqual([]);
    expect((await messaging.emitted('conversation.started')).map(({ applicationId }) => applicationId)).toContain(
      plain.applicationId,
    );
  });

  test('adds its message once to a conversation that exists', async () => {
    const talk = await newConversation();
    await Promise.all([hire(talk, { message: 'Vi ses' }), hire(talk, { message: 'Vi ses' })]);
    expect((await talk.open(talk.worker)).messages.map(({ content }) => content)).toEqual([
      'Tak for din ansøgning',
      'Vi ses',
    ]);
  });
});

describe("a production's managers", () => {
  test('all take part, until they are removed, in whatever order that is told', async () => {
    const talk = await newConversation();
    const { producer, worker, params } = talk;
    const colleague = newUser();
    await changeManagers(talk, 2, [producer, colleague]);
    await talk.send(colleague, 'Jeg er koordinator');
    await talk.send(worker, 'Hej');
    expect([await unread(producer), await unread(colleague), await unread(worker)]).toEqual([1, 1, 2]);
    expect((await talk.open(worker)).counterpartId).toBe(colleague.id);
    expect((await talk.open(producer)).counterpartId).toBe(worker.id);

    await changeManagers(talk, 4, [producer]);
    await changeManagers(talk, 3, [producer, colleague]);
    expect([await listOf(colleague), await unread(colleague)]).toEqual([[], 0]);
    expect((await messaging.refused('GET /api/conversations/:id', { as: colleague, params })).status).toBe(404);
    expect((await refusedSend(colleague, talk)).status).toBe(404);
    expect(await talk.open(worker)).toMatchObject({
      counterpartId: producer.id,
      participants: [person(producer), person(worker), { ...person(colleague), left: true }],
    });
    expect((await messaging.emitted('conversation.changed')).at(-1).userIds).toContain(colleague.id);
  });

  test('do not get a removed colleague back from a late hire or a stale answer', async () => {
    const colleague = newUser();
    const application = newApplication({ colleagues: [colleague] });
    await changeManagers(application, 2, [application.producer]);
    const body = { applicationId: application.applicationId, initialMessage: 'Hej' };
    expect((await messaging.refused('POST /api/conversations/create', { as: colleague, body })).status).toBe(404);
    await hire(application, { decidedBy: person(colleague) });
    expect([await listOf(colleague), await unread(application.worker)]).toEqual([[], 1]);
  });
});

describe('a block', () => {
  test('holds both ways in every conversation of the two, until the one who blocked lifts it', async () => {
    const first = await newConversation();
    const { producer, worker } = first;
    const [second, unrelated] = [await newConversation({ producer, worker }), await newConversation({ worker })];
    await block(worker, first);
    await block(producer, first, false);

    for (const as of [producer, worker]) {
      expect(await refusedSend(as, second)).toMatchObject({ status: 403, code: 'blocked' });
    }
    expect([(await second.open(worker)).blocked, (await second.open(producer)).blocked]).toEqual([
      'by-you',
      'by-other',
    ]);
    await unrelated.send(worker, 'Hej');
    await block(worker, second, false);
    await first.send(producer, 'Hej igen');
    const stranger = { as: newUser(), params: first.params, body: { blocked: true } };
    expect((await messaging.refused('PUT /api/conversations/:id/block', stranger)).status).toBe(404);
  });

  test('stops new conversations, through a hire or a colleague too', async () => {
    const talk = await newConversation();
    const { producer, worker } = talk;
    await block(worker, talk);
    const colleague = newUser();
    const next = newApplication({ producer, worker, colleagues: [colleague] });
    const body = { applicationId: next.applicationId, initialMessage: 'Hej' };
    for (const as of [producer, colleague]) {
      expect(await messaging.refused('POST /api/conversations/create', { as, body })).toMatchObject({
        code: 'blocked',
      });
    }
    await Promise.all([hire(next), hire(talk)]);
    expect(await listOf(worker)).toMatchObject([{ _id: talk.params.id, unreadCount: 1 }]);
  });
});

test('a message that is unread for ten minutes is told of once, until the conversation is read', async () => {
  const [talk, read, blocked] = [await newConversation(), await newConversation(), await newConversation()];
  const { producer, worker } = talk;
  await read.open(read.worker);
  await block(blocked.worker, blocked);
  async function remindersAfter(minutes, { params } = talk) {
    messaging.travel(minutes * MINUTE);
    await Promise.all([messaging.runTimers(), messaging.runTimers()]);
    return (await messaging.emitted('conversation.left-unread')).filter((about) => about.conversationId === params.id);
  }

  expect(await remindersAfter(9)).toEqual([]);
  await talk.send(producer, 'Er du der?');
  expect(await remindersAfter(1)).toEqual([
    { conversationId: talk.params.id, userId: worker.id, sender: person(producer), productionTitle: 'Vinterlys' },
  ]);
  await talk.send(producer, 'Hallo?');
  expect(await remindersAfter(60)).toHaveLength(1);
  await talk.open(worker);
  await talk.send(producer, 'Godt');
  expect(await remindersAfter(10)).toHaveLength(2);
  expect([await remindersAfter(0, read), await remindersAfter(0, blocked)]).toEqual([[], []]);
});
