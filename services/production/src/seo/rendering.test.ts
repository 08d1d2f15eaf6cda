import { expect, test, vi } from 'vitest';
import { detail, publish, service } from '../../test/production.ts';
import * as rendering from './rendering-queue.ts';

test('share cards and sitemaps wait for each other, and a read of a production does not', async () => {
  const id = await publish();
  const busy = Promise.withResolvers();
  void rendering.renderingQueueOf(service.deps)(
    () => false,
    () => busy.promise,
  );
  const queued = vi.spyOn(rendering, 'renderingQueueOf');
  const answered = [];
  const replies = [
    service.send('GET /api/production/:id/card.png', { params: { id } }),
    service.send('GET /sitemap.xml'),
  ];
  for (const reply of replies) void reply.then(({ status }) => answered.push(status));
  await expect.poll(() => queued.mock.calls).toHaveLength(2);

  expect([(await detail(id)).id, answered]).toEqual([id, []]);
  busy.resolve();
  await expect.poll(() => answered).toEqual([200, 200]);
});
