import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { Collection } from 'mongodb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addColleague, apply, decisionsFor, detail, publish, service } from '../../../test/production.ts';

test('a producer with many productions is erased a few productions to a transaction, and wholly', async () => {
  const [producer, other, worker] = [newUser(), newUser(), newUser()];
  const owned = [];
  for (let count = 0; count < 12; count++) owned.push(await publish(producer, { title: 'Glemselsfilm' }));
  await apply(worker, owned.at(-1));
  const shared = await publish(other);
  await addColleague(producer, other, shared);

  const deleteOne = vi.spyOn(Collection.prototype, 'deleteOne');
  onTestFinished(() => deleteOne.mockRestore());
  await service.deliver('user.deleted', { userId: producer.id, email: producer.email });
  await expect.poll(() => remainsIn(service.db, [producer.lname, producer.email, 'Glemselsfilm'])).toEqual([]);

  const deletes = deleteOne.mock.calls.filter((_, at) => deleteOne.mock.contexts[at].collectionName === 'productions');
  const byTransaction = Map.groupBy(deletes, ([, { session }]) => session);
  const sizes = [...byTransaction.values()].map((calls) => new Set(calls.map(([{ _id }]) => _id)).size);
  expect(Math.max(...sizes)).toBe(3);
  expect((await detail(shared, other)).management.colleagues).toEqual([]);
  expect(await decisionsFor(worker)).toMatchObject([{ cause: 'deleted' }]);
  await expect.poll(() => service.db.collection('unfinished_erasures').countDocuments()).toBe(0);
});
