import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { answering, block, offer, offersOf, planned, statusFor } from '../../../test/booking.ts';
import { emittedAbout, service } from '../../../test/production.ts';

const accounts = new Map();
service.peers['auth/account-by-address'] = ({ email }) => ({ userId: accounts.get(email) ?? null });

test('nothing that is sent to an address reaches an account that has not proven it', async () => {
  const scene = await planned({ listed: false });
  const { producer, params } = scene;
  const owner = newUser();
  const stranger = { ...owner, unproven: true };
  const sent = await offer(scene, { email: owner.email });
  await service.ok('POST /api/production/:id/managers', { as: producer, params, body: { email: owner.email } });
  const exported = async ({ id, email, unproven }) =>
    JSON.stringify(await service.ask('production/personal-data', { userId: id, email, unproven }));
  const blockable = async (reader) =>
    (await service.ask('production/person-to-block', { reader, offerId: sent.id })).person;
  const reach = async (as) => ({
    offers: (await service.ok('GET /api/offers', { as })).offers.length,
    offer: await statusFor('GET /api/offers/:id', { as, params: { id: sent.id } }),
    production: await statusFor('GET /api/production/:id', { as, params }),
    exported: (await exported(as)).includes(scene.id),
    sender: (await blockable(as)) !== null,
    refusing: await statusFor('POST /api/offers/:id/refuse-more', { as, params: { id: sent.id }, body: {} }),
    invitation: await statusFor('POST /api/production/:id/managers/accept', { as, params }),
  });

  expect(await reach(stranger)).toEqual({
    offers: 0,
    offer: 404,
    production: 404,
    exported: false,
    sender: false,
    refusing: 404,
    invitation: 403,
  });
  const withLink = { as: stranger, params: { id: sent.id }, query: { token: sent.token } };
  expect(await service.ok('GET /api/offers/:id', withLink)).toMatchObject({ needsProof: true });
  for (const answer of ['accept', 'talk']) {
    expect((await service.refused(...answering(stranger, sent, answer))).code).toBe('address_unproven');
  }
  expect(await reach(owner)).toEqual({
    offers: 1,
    offer: 200,
    production: 200,
    exported: true,
    sender: true,
    refusing: 200,
    invitation: 200,
  });
});

test('an unproven account neither makes nor lifts a refusal for its address, and takes an offer by link', async () => {
  const [scene, owner] = [await planned(), newUser()];
  const stranger = newUser({ email: owner.email, unproven: true });
  const choose = (as, refusesOffers) => service.ok('PUT /api/offer-choice', { as, body: { refusesOffers } });
  const refuses = async () =>
    (await service.ok('GET /api/offers', { as: newUser({ email: owner.email }) })).refusesOffers;
  await choose(stranger, true);
  expect(await refuses()).toBe(false);
  await choose(owner, true);
  await choose(stranger, false);
  expect(await refuses()).toBe(true);
  await service.ok(...answering(stranger, await offer(scene), 'accept'));
});

test.each(['no block', 'a block', 'a later block'])(
  'a no without a login, with %s, passes its text on or not',
  async (when) => {
    const [scene, worker] = [await planned(), newUser()];
    accounts.set(worker.email, worker.id);
    const sent = await offer(scene, { email: worker.email, message: 'Fra produktionen' });
    if (when === 'a block') await block(scene.producer, worker);
    const shown = await service.ok('GET /api/offers/:id', { params: { id: sent.id }, query: { token: sent.token } });
    expect(shown.offer.message).toBe(when === 'a block' ? undefined : 'Fra produktionen');

    await service.ok(...answering(undefined, sent, 'decline', { message: 'Nej tak' }));
    const [{ message }] = await emittedAbout('offer.answered', scene.id);
    expect(message).toBe(when === 'a block' ? undefined : 'Nej tak');
    if (when === 'a later block') await block(worker, scene.producer);
    const [{ status, answerMessage, userId }] = await offersOf(scene);
    expect([status, answerMessage, userId]).toEqual([
      'declined',
      when === 'no block' ? 'Nej tak' : undefined,
      undefined,
    ]);
  },
);
