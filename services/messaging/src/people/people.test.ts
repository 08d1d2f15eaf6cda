import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import {
  newApplication,
  changeManagers,
  newConversation,
  erase,
  hire,
  listOf,
  messaging,
  person,
  rename,
  unread,
} from '../../test/messaging.ts';

const expectGone = (...texts) => expect.poll(() => remainsIn(messaging.db, texts)).toEqual([]);

test('the newest name is shown, also when the old one comes later', async () => {
  const application = newApplication();
  await rename(application.worker, 3, 'Rettet');
  await rename(application.worker, 2, 'Forældet');
  await hire(application);
  await rename(application.producer, 2, 'Ændret');
  const [{ participants }] = await listOf(application.producer);
  expect(participants.map(({ name }) => name)).toEqual(['Test Ændret', 'Test Rettet']);
});

test('an erased applicant is unknown, their messages are empty, and a late event brings nothing back', async () => {
  const talk = await newConversation();
  const { producer, worker, params } = talk;
  await talk.send(worker, 'Noget privat');
  await erase(worker);
  await Promise.all([rename(worker, 9, worker.lname), hire(talk), hire(newApplication({ producer, worker }))]);

  await expectGone(worker.lname, worker.email, 'Noget privat');
  expect([await unread(producer), (await listOf(producer)).length]).toEqual([0, 1]);
  expect(await talk.open(producer)).toMatchObject({
    productionTitle: 'Vinterlys',
    counterpartId: worker.id,
    participants: [person(producer), { userId: worker.id, name: 'Ukendt bruger', left: true }],
    messages: [{ content: 'Tak for din ansøgning' }, { senderId: worker.id, content: '' }],
  });
  const request = { as: producer, params, body: { content: 'Hej' } };
  expect(await messaging.refused('POST /api/conversations/:id/messages', request)).toMatchObject({ status: 409 });

  await erase(producer);
  await expectGone(params.id);
});

test("an erased owner's title goes, and a colleague's messages stay unread", async () => {
  const colleague = newUser();
  const talk = await newConversation({ colleagues: [colleague] });
  const { producer, worker } = talk;
  await talk.send(colleague, 'Læst');
  await talk.open(worker);
  await talk.send(colleague, 'Ulæst');
  await talk.send(producer, 'Ejerens ord');
  await erase(producer);
  await changeManagers(talk, 5, [producer, colleague]);
  await hire(newApplication({ producer, worker }), { message: 'Ejerens ord' });

  await expectGone(producer.lname, 'Ejerens ord');
  expect(await listOf(worker)).toMatchObject([
    { productionTitle: 'Slettet produktion', unreadCount: 1, counterpartId: colleague.id },
  ]);
});

test('a former colleague can export what they wrote and nothing else, and erase it', async () => {
  const colleague = newUser();
  const talk = await newConversation({ colleagues: [colleague] });
  await talk.send(colleague, 'Kollegaens ord');
  await changeManagers(talk, 2, [talk.producer]);
  const dataOf = async ({ id, email }) => (await messaging.ask('messaging/personal-data', { userId: id, email })).data;

  expect(await dataOf(colleague)).toMatchObject({
    conversations: [],
    messagesInFormerConversations: [{ content: 'Kollegaens ord' }],
  });
  expect(await dataOf(talk.worker)).toMatchObject({
    conversations: [{ messages: [{ content: 'Tak for din ansøgning' }, { content: 'Kollegaens ord' }] }],
  });
  await erase(colleague);
  await expectGone(colleague.lname, 'Kollegaens ord');
  expect(await unread(talk.worker)).toBe(1);
});
