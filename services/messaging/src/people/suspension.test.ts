import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { erase, messaging, newApplication, newConversation, refusedSend, suspend } from '../../test/messaging.ts';

const UNREACHABLE = { status: 403, code: 'unreachable', message: 'Personen kan ikke kontaktes lige nu.' };
const restate = ({ id }, revision) =>
  messaging.deliver('user.suspension-restated', { userId: id }, { subject: { id, revision } });

test('a suspended person cannot be written to until they are restored, in whatever order that is told', async () => {
  const talk = await newConversation();
  const { producer, worker } = talk;
  await suspend(worker, 2);
  expect(await refusedSend(producer, talk)).toMatchObject(UNREACHABLE);
  expect((await talk.open(producer)).unreachable).toBe(true);
  expect((await messaging.liveChanges(producer.id)).at(-1)).toEqual({ changed: 'conversations' });

  await suspend(worker, 5, false);
  await Promise.all([suspend(worker, 4), restate(worker, 3)]);
  await talk.send(producer, 'Velkommen tilbage');
  expect((await talk.open(producer)).unreachable).toBeUndefined();
});

test('no conversation starts with someone who was suspended before messaging knew their name', async () => {
  const { producer, worker, applicationId } = newApplication();
  await restate(worker, 2);
  const request = { as: producer, body: { applicationId, initialMessage: 'Hej' } };
  expect(await messaging.refused('POST /api/conversations/create', request)).toMatchObject(UNREACHABLE);
});

test('a production can be written to for as long as one of its managers can', async () => {
  const colleague = newUser();
  const talk = await newConversation({ colleagues: [colleague] });
  await suspend(talk.producer, 2);
  await talk.send(talk.worker, 'Er der nogen?');
  await erase(colleague);
  expect(await refusedSend(talk.worker, talk)).toMatchObject(UNREACHABLE);
});

test('a suspension is erased with the person, and a late one is not stored', async () => {
  const user = newUser();
  await suspend(user, 2);
  await erase(user);
  await suspend(user, 3);
  expect(await messaging.deps.suspensions.findOne({ _id: user.id })).toBeNull();
});
