import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { applied, apply, publish, service } from '../../../test/production.ts';
import { findProduction } from '../../postings/index.ts';
import { findOwnApplications } from './show-production.ts';

test('batched lookups each get their own production, and none is cached', async () => {
  const [first, second] = [await publish(newUser(), { title: 'Først' }), await publish(newUser(), { title: 'Sidst' })];
  const titlesOf = (ids) => Promise.all(ids.map(async (id) => (await findProduction(service.deps, id))?.title));
  expect(await titlesOf([second, 'ukendt', first, second])).toEqual(['Sidst', undefined, 'Først', 'Sidst']);

  await service.db.collection('productions').updateOne({ _id: first }, { $set: { title: 'Rettet' } });
  expect(await titlesOf([first])).toEqual(['Rettet']);
});

test("a batch gives no one another's applications, nor their own to another production", async () => {
  const [one, other] = [await applied(), await applied()];
  const second = await apply(one.worker, one.productionId, { position: 'klipper' });
  const crossing = await apply(one.worker, other.productionId);
  const idsOf = async ({ worker }, { productionId }) =>
    (await findOwnApplications(service.deps, { productionId, userId: worker.id })).map(({ _id }) => _id);
  expect(await Promise.all([idsOf(one, one), idsOf(one, other), idsOf(other, one), idsOf(other, other)])).toEqual([
    [second, one.applicationId],
    [crossing],
    [],
    [other.applicationId],
  ]);
});
