import { expect, test } from 'vitest';
import { block, erase, messaging, newConversation } from '../../test/messaging.ts';

async function publishedBy({ id }) {
  await Promise.all([messaging.runTimers(), messaging.runTimers()]);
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

test('a block that release 0.1.0 stored, or lifted, is published once', async () => {
  const { producer, worker } = await newConversation();
  const store = (blockedIds) => messaging.deps.people.updateOne({ _id: worker.id }, { $set: { blockedIds } });
  await store([producer.id]);
  expect(await publishedBy(worker)).toEqual([[producer.id]]);
  await store([]);
  expect([await publishedBy(worker), await publishedBy(producer)]).toEqual([[[producer.id], []], []]);
});
