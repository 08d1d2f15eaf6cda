import { scansDuring } from '@filmhold/service-kit/testing/scans';
import { expect, test } from 'vitest';
import { newConversation, messaging, unread } from '../test/messaging.ts';

test('no hot query scans a collection', async () => {
  const scans = await scansDuring(messaging.db, async () => {
    const { producer, worker, send, open } = await newConversation();
    await send(worker, 'Hej');
    await Promise.all([unread(producer), open(producer), messaging.ok('GET /api/conversations', { as: producer })]);
    await messaging.runTimers();
  });
  expect(scans).toEqual([]);
});
