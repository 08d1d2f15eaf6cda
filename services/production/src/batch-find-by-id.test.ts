import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { publish, service } from '../test/production.ts';

test('batched lookups each get their own production, and none is cached', async () => {
  const [first, second] = [await publish(newUser(), { title: 'Først' }), await publish(newUser(), { title: 'Sidst' })];
  const titlesOf = (ids) => Promise.all(ids.map(async (id) => (await service.deps.findProduction(id))?.title));
  expect(await titlesOf([second, 'ukendt', first, second])).toEqual(['Sidst', undefined, 'Først', 'Sidst']);

  await service.deps.productions.updateOne({ _id: first }, { $set: { title: 'Rettet' } });
  expect(await titlesOf([first])).toEqual(['Rettet']);
});
