import { expect, test } from 'vitest';
import { block, messaging, newConversation } from '../test/messaging.ts';

test('both sides hear of a message and of a block, and only the reader of the reading', async () => {
  const talk = await newConversation();
  await talk.open(talk.worker);
  await block(talk.worker, talk);
  const [inThread, anywhere] = [
    { changed: 'conversations', conversationId: talk.params.id },
    { changed: 'conversations' },
  ];
  expect(await messaging.liveChanges(talk.producer.id)).toEqual([inThread, anywhere]);
  expect(await messaging.liveChanges(talk.worker.id)).toEqual([inThread, inThread, anywhere]);
});
