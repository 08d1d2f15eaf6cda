import { MINUTE } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import { addHire, hired, MON, TUE } from '../../test/booking.ts';
import { emittedAbout, service } from '../../test/production.ts';

test('a stored notice counts as mailed to those who were hired for its days when it was written', async () => {
  const scene = await hired({}, { count: 3 });
  const monday = await addHire(scene, { days: [MON] });
  const createdAt = service.deps.now();
  service.travel(MINUTE);
  const late = await addHire(scene);
  await service.runTimers();
  const stored = { productionId: scene.id, author: { userId: scene.producer.id, name: 'Åse' }, file: null, createdAt };
  await service.db.collection('notices').insertMany([
    { ...stored, _id: 'b'.repeat(24), text: 'Tirsdag', days: [TUE] },
    { ...stored, _id: 'a'.repeat(24), text: 'Alle' },
  ]);
  await service.rerunMigration('17-notices');
  await service.rerunMigration('17-notices');

  const { notices } = await service.ok('GET /api/production/:id/notices', { as: scene.producer, params: scene.params });
  expect(notices.map(({ sentTo }) => new Set(sentTo))).toEqual([
    new Set([scene.worker.id]),
    new Set([scene.worker.id, monday.worker.id]),
  ]);
  await service.runTimers();
  const mailed = await emittedAbout('notice.posted', scene.id);
  expect(mailed.map(({ userIds }) => userIds)).toEqual([[late.worker.id], [late.worker.id]]);
});
