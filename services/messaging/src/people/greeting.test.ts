import { fullName } from '@filmhold/contracts/common/identity';
import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { erase, messaging, newConversation, rename } from '../../test/messaging.ts';
import { withoutGreetedName } from '../model/greeting.ts';

const filledIn = (name) => `Hej ${name}\n\nTak for din ansøgning som Fotograf på "Vinterlys". Jeg vil gerne høre mere.`;

async function expectOnlyMessage({ open, producer }, content) {
  expect(await open(producer)).toMatchObject({ lastMessage: { content }, messages: [{ content }] });
}

test("an erased applicant's name leaves the greeting, also one that was edited or has their earlier name", async () => {
  const worker = newUser();
  const untouched = await newConversation({ worker }, filledIn(fullName(worker)));
  const edited = await newConversation({ worker }, `Kære ${fullName(worker)}, kan du mandag?`);
  await rename(worker, 2, 'Rettet');
  await erase(worker);
  await expectOnlyMessage(untouched, filledIn('Ukendt bruger'));
  await expectOnlyMessage(edited, 'Kære Ukendt bruger, kan du mandag?');
  await expect.poll(() => remainsIn(messaging.db, [worker.lname])).toEqual([]);
});

test('a migration takes the name out of a greeting to someone who was erased before', async () => {
  const [erased, present] = [
    await newConversation({}, filledIn('åse ørum')),
    await newConversation({}, filledIn('Bo Bech')),
  ];
  await messaging.deps.conversations.updateOne(
    { _id: erased.params.id },
    { $pull: { participants: { userId: erased.worker.id } } },
  );
  await messaging.rerunMigration('5-no-erased-names-in-greetings');
  await expectOnlyMessage(erased, filledIn('Ukendt bruger'));
  await expectOnlyMessage(present, filledIn('Bo Bech'));
});

test.each([
  ['Hej Åse von Ørum-Bech\n\nKan du mandag?', undefined, 'Hej Ukendt bruger\n\nKan du mandag?'],
  ['Hej med dig\n\nKan du mandag?', undefined, 'Hej med dig\n\nKan du mandag?'],
  ['Hej Bo B. (lyd)! Hils Bo B. (lyd)sen', 'Bo B. (lyd)', 'Hej Ukendt bruger! Hils Bo B. (lyd)sen'],
])('%j loses a name and nothing else', (content, name, expected) => {
  expect(withoutGreetedName(content, name)).toBe(expected);
});
