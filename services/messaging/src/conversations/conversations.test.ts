import { fullName } from '@filmhold/contracts/common/identity';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { describe, expect, onTestFinished, test } from 'vitest';
import { listOf, messaging, newApplication, newConversation, unread } from '../../test/messaging.ts';

const START = 'POST /api/conversations/create';
const SEND = 'POST /api/conversations/:id/messages';

describe('starting a conversation', () => {
  test('takes the applicant and the production from the application, not from the payload', async () => {
    const { producer, worker, applicationId, productionId } = newApplication();
    const claims = { applicantId: newUser().id, applicantName: 'Falsk', productionTitle: 'Falsk', position: 'klipper' };
    const { conversationId } = await messaging.ok(START, {
      as: producer,
      body: { applicationId, initialMessage: ' Hej ', ...claims },
    });

    expect(await listOf(worker)).toMatchObject([
      {
        participants: [producer, worker].map((user) => ({ userId: user.id, name: fullName(user) })),
        productionTitle: 'Vinterlys',
        positionLabel: 'Fotograf',
        lastMessage: { content: 'Hej' },
        unreadCount: 1,
      },
    ]);
    expect(await messaging.emitted('conversation.started')).toContainEqual(
      expect.objectContaining({ conversationId, applicationId, productionId }),
    );
  });

  test('makes one conversation with one message, however often it is asked for at once', async () => {
    const { producer, worker, applicationId } = newApplication();
    const start = () => messaging.ok(START, { as: producer, body: { applicationId, initialMessage: 'Hej' } });
    const replies = await Promise.all([start(), start(), start()]);

    expect(new Set(replies.map(({ conversationId }) => conversationId)).size).toBe(1);
    expect(replies.filter(({ conversationExists }) => !conversationExists)).toHaveLength(1);
    expect(await unread(worker)).toBe(1);
  });

  test('is for the owner alone, and needs a message', async () => {
    const { producer, worker, applicationId } = newApplication();
    const start = (as, body) =>
      messaging.refused(START, { as, body: { applicationId, initialMessage: 'Hej', ...body } });
    expect(await start(worker)).toMatchObject({ status: 404 });
    expect(await start(undefined)).toMatchObject({ status: 401 });
    expect(await start(producer, { applicationId: 'ikke-et-id' })).toMatchObject({ status: 404 });
    expect(await start(producer, { initialMessage: ' ' })).toMatchObject({ message: 'Indtast venligst en besked' });
  });

  test('gives a 503 while production is down', async () => {
    const { producer, applicationId } = newApplication();
    const answer = messaging.peers['production/applicant'];
    delete messaging.peers['production/applicant'];
    onTestFinished(() => void (messaging.peers['production/applicant'] = answer));
    const body = { applicationId, initialMessage: 'Hej' };
    expect(await messaging.refused(START, { as: producer, body })).toMatchObject({ status: 503 });
  });
});

describe('a conversation', () => {
  test('counts unread messages for each side until it is opened, but not peeked at', async () => {
    const { producer, worker, send, open } = await newConversation();
    await send(producer, 'Kan du i maj?');
    await newConversation({ worker });
    expect([await unread(worker), await unread(producer)]).toEqual([3, 0]);

    expect((await open(worker, { peek: true })).unreadCount).toBe(2);
    expect((await open(worker)).unreadCount).toBe(0);
    await send(worker, 'Ja');
    expect([await unread(worker), await unread(producer)]).toEqual([1, 1]);
  });

  test('moves to the top of the list with its last message', async () => {
    const older = await newConversation();
    await newConversation({ worker: older.worker });
    await older.send(older.worker, '<b>Ja</b> & "tak" 🎬\nVi ses');
    const [first] = await listOf(older.worker);
    expect(first).toMatchObject({ _id: older.params.id, lastMessage: { content: '<b>Ja</b> & "tak" 🎬\nVi ses' } });
  });

  test('is unknown to anyone else', async () => {
    const { params } = await newConversation();
    const as = newUser({ admin: true });
    expect(await messaging.refused('GET /api/conversations/:id', { as, params })).toMatchObject({ status: 404 });
    expect(await messaging.refused(SEND, { as, params, body: { content: 'Hej' } })).toMatchObject({ status: 404 });
    expect(await listOf(as)).toEqual([]);
  });

  test('comes 100 messages at a time, oldest first', async () => {
    const { worker, send, open } = await newConversation();
    for (let number = 2; number <= 103; number++) await send(worker, String(number));

    const newest = await open(worker);
    expect([newest.messages.length, newest.messages[0].content, newest.hasOlder]).toEqual([100, '4', true]);
    const older = await open(worker, { before: newest.messages[0]._id });
    expect(older.messages.map(({ content }) => content)).toEqual(['Tak for din ansøgning', '2', '3']);
    expect(older.hasOlder).toBe(false);

    const later = await open(worker, { after: newest.messages.at(-3)._id });
    expect([later.messages.map(({ content }) => content), later.hasOlder]).toEqual([['102', '103'], false]);
    expect((await open(worker, { after: older.messages[0]._id })).hasOlder).toBe(true);
  });

  test('stores a message once when it is sent again with the same key', async () => {
    const { worker, params, open } = await newConversation();
    const request = { as: worker, params, body: { content: 'Hej' }, headers: { 'idempotency-key': 'én' } };
    const [first, second] = await Promise.all([messaging.ok(SEND, request), messaging.ok(SEND, request)]);
    expect([second, await messaging.ok(SEND, request)]).toEqual([first, first]);
    expect((await open(worker)).messages).toHaveLength(2);
  });
});
