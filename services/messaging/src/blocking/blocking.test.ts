import { newUser } from '@filmhold/service-kit/testing/keys';
import { MINUTE } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import {
  block,
  changeManagers,
  erase,
  hire,
  listOf,
  messaging,
  newConversation,
  person,
  suspend,
} from '../../test/messaging.ts';

async function publishedBy({ id }) {
  return (await messaging.emitted('blocks.changed')).flatMap(({ userId, blockedIds }) =>
    userId === id ? [blockedIds] : [],
  );
}

test("each change to a person's blocks is published whole, with a rising revision", async () => {
  const first = await newConversation();
  const { worker } = first;
  const second = await newConversation({ worker });
  for (const talk of [first, first, second]) await block(worker, talk);
  await block(worker, first, false);
  await erase(second.producer);

  await expect
    .poll(() => publishedBy(worker))
    .toEqual([[first.producer.id], [first.producer.id, second.producer.id], [second.producer.id], []]);
  const relayed = async () => (await messaging.broker.relayed()).filter(({ type }) => type === 'blocks.changed');
  await expect
    .poll(async () => (await relayed()).map(({ subject }) => subject))
    .toEqual([1, 2, 3, 4].map((revision) => ({ id: worker.id, revision })));
});

test('a migration publishes a block that was stored or lifted without an event, once', async () => {
  const { producer, worker } = await newConversation();
  async function store(blockedIds) {
    await messaging.deps.people.updateOne({ _id: worker.id }, { $set: { blockedIds } });
    await messaging.rerunMigration('4-publish-blocks');
    await messaging.rerunMigration('4-publish-blocks');
  }
  await store([producer.id]);
  expect(await publishedBy(worker)).toEqual([[producer.id]]);
  await store([]);
  expect([await publishedBy(worker), await publishedBy(producer)]).toEqual([[[producer.id], []], []]);
});

test('someone who is blocked and then joins a production neither reads the applicant nor writes through a hire', async () => {
  const earlier = await newConversation();
  const { producer: blocked, worker } = earlier;
  const talk = await newConversation({ worker });
  await block(worker, earlier);
  await talk.send(worker, 'Min adresse');
  await changeManagers(talk, 2, [talk.producer, blocked]);
  await hire(talk, { decidedBy: person(blocked), message: 'Uønskede ord' });

  const exported = await messaging.ask('messaging/personal-data', { userId: blocked.id, email: blocked.email });
  expect(JSON.stringify([await talk.open(blocked), await listOf(blocked), exported])).not.toContain('Min adresse');
  const texts = async (as) => (await talk.open(as)).messages.map(({ content }) => content);
  for (const as of [worker, talk.producer]) expect(await texts(as)).toEqual(['Tak for din ansøgning', 'Min adresse']);
  await block(worker, earlier, false);
  expect(await texts(blocked)).toContain('Min adresse');
});

test('no reminder tells of a message from a blocked colleague who has left, or from or to someone suspended', async () => {
  const colleague = newUser();
  const talks = await Promise.all([{ colleagues: [colleague] }, {}, {}, {}].map((people) => newConversation(people)));
  const [blocked, fromSuspended, toSuspended, ordinary] = talks;
  await blocked.send(colleague, 'Uønskede ord');
  await block(blocked.worker, blocked);
  await Promise.all([
    changeManagers(blocked, 2, [blocked.producer]),
    suspend(fromSuspended.producer, 2),
    suspend(toSuspended.worker, 2),
  ]);
  messaging.travel(10 * MINUTE);
  await messaging.runTimers();
  const remindedIds = (await messaging.emitted('conversation.left-unread')).map(({ userId }) => userId);
  expect(talks.filter(({ worker }) => remindedIds.includes(worker.id))).toEqual([ordinary]);
});
