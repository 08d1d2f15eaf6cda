import { fullName } from '@filmhold/contracts/common/identity';
import { newId } from '@filmhold/service-kit/database/connect';
import { MINUTE } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import { hire, listOf, messaging, newApplication, newConversation, person, suspend } from '../../test/messaging.ts';

async function remindersTo({ id }) {
  messaging.travel(10 * MINUTE);
  await messaging.runTimers();
  return (await messaging.emitted('conversation.left-unread')).filter(({ userId }) => userId === id);
}

async function write(as) {
  const [{ _id: id }] = await listOf(as);
  await messaging.ok('POST /api/conversations/:id/messages', {
    as,
    params: { id },
    body: { content: 'Kan du 06.30?' },
  });
}

test.each([undefined, 'Vi glæder os'])(
  'a hire’s greeting (%s) is not mailed a second time, and the next message is mailed',
  async (message) => {
    const application = newApplication();
    const { producer, worker } = application;
    await hire(application, { message });
    expect([await listOf(worker), await remindersTo(worker)]).toMatchObject([[{ unreadCount: 1 }], []]);
    await write(producer);
    expect(await remindersTo(worker)).toMatchObject([{ sender: { name: fullName(producer) } }]);
    await write(producer);
    expect(await remindersTo(worker)).toHaveLength(1);
  },
);

test('a wish to talk about an offer is not mailed a second time, and the next message is mailed', async () => {
  const { producer, worker, ...ids } = newApplication();
  await messaging.deliver('offer.discussed', {
    ...ids,
    offerId: newId(),
    productionTitle: 'Vinterlys',
    role: 'fotograf',
    applicant: person(worker),
    managers: [person(producer)],
    managerIds: [producer.id],
  });
  expect(await remindersTo(producer)).toEqual([]);
  await write(worker);
  expect(await remindersTo(producer)).toHaveLength(1);
});

test('a greeting does not call off the reminder of an earlier message', async () => {
  const talk = await newConversation();
  await hire(talk);
  expect(await remindersTo(talk.worker)).toHaveLength(1);
});

test('a reminder that was held back does not count as sent', async () => {
  const { producer, worker } = await newConversation();
  await suspend(worker, 2);
  expect(await remindersTo(worker)).toEqual([]);
  await suspend(worker, 3, false);
  await write(producer);
  expect(await remindersTo(worker)).toHaveLength(1);
});
