import { newId } from '@filmhold/service-kit/database/connect';
import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { expect, test } from 'vitest';
import { erase, listOf, messaging, newApplication, person } from '../../test/messaging.ts';

async function talkedAbout(message) {
  const { producer, worker, applicationId, productionId } = newApplication();
  const production = {
    productionId,
    productionTitle: 'Vinterlys',
    managerIds: [producer.id],
    managers: [person(producer)],
  };
  await messaging.deliver('offer.discussed', {
    ...production,
    applicationId,
    offerId: newId(),
    role: 'fotograf',
    applicant: person(worker),
    message,
  });
  return { producer, worker, applicationId };
}
const listedText = async ({ producer }) => (await listOf(producer))[0].lastMessage.content;

test('an erased person’s only message leaves the inbox list too', async () => {
  const talk = await talkedAbout('Ring på 20 00 00 09');
  expect(await listedText(talk)).toBe('Ring på 20 00 00 09');
  await erase(talk.worker);
  expect(await remainsIn(messaging.db, ['20 00 00 09'])).toEqual([]);
});

test('the migration empties such a row that is already stored, and no other', async () => {
  const [erased, living] = [await talkedAbout('Hej'), await talkedAbout('Stadig her')];
  await erase(erased.worker);
  const leftBehind = { $set: { 'lastMessage.content': 'Ring på 20 00 00 08' } };
  await messaging.deps.conversations.updateOne({ applicationId: erased.applicationId }, leftBehind);
  await messaging.rerunMigration('3-no-erased-text-in-the-inbox-list');
  expect(await remainsIn(messaging.db, ['20 00 00 08'])).toEqual([]);
  expect(await listedText(living)).toBe('Stadig her');
});
