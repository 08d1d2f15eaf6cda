import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { block } from '../../test/booking.ts';
import { saveProfile, sees, suspend, withProfile } from '../../test/people.ts';
import { admin, apply, publish, service, uploaded } from '../../test/production.ts';

const opensFor = async (fileId, viewer?) =>
  (await service.ask('production/picture-access', { fileId, viewer })).opensFor;

test.each([
  ['public', () => undefined, [true, true, true, false]],
  ['for members', (worker) => saveProfile(worker, { visibility: 'members' }), [false, true, true, false]],
  ['hidden', (worker) => saveProfile(worker, { visibility: 'private' }), [false, false, true, false]],
  ['suspended', (worker) => suspend(worker), [false, false, false, false]],
  ['deleted', (as) => service.ok('DELETE /api/crew-profile', { as }), [false, false, false, false]],
  [
    'taken down',
    ({ id }) => service.ok('POST /api/people/:id/remove', { as: admin, params: { id }, body: { reason: 'Spam' } }),
    [false, false, false, false],
  ],
])('a portrait opens for those who see its profile, when that is %s', async (_, change, expected) => {
  const [worker, producer, blocked] = [newUser(), newUser(), newUser()];
  const { id, url } = uploaded(worker, 'image');
  await withProfile({ img: url }, worker);
  await apply(worker, await publish(producer));
  await block(worker, blocked);
  await change(worker);
  const viewers = [undefined, newUser(), producer, blocked];
  expect(await Promise.all(viewers.map(async (viewer) => (await opensFor(id, viewer)) !== null))).toEqual(expected);
  expect(await Promise.all(viewers.map((viewer) => sees(viewer, worker)))).toEqual(expected);
});

test('a posting’s picture opens for anyone, and a portrait that was replaced for no one', async () => {
  const user = newUser();
  const [poster, portrait] = [uploaded(user, 'image'), uploaded(user, 'image')];
  await publish(user, { img: poster.url });
  await withProfile({ img: portrait.url }, user);
  await saveProfile(user, { img: null });
  expect([await opensFor(poster.id), await opensFor(portrait.id)]).toEqual(['anyone', null]);
});
