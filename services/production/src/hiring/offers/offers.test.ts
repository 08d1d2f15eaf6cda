import { addDays, dayOf, endOfDay } from '@filmhold/contracts/common/days';
import { decryptInMail } from '@filmhold/service-kit/mail-encryption';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY } from '@filmhold/service-kit/time';
import { describe, expect, test } from 'vitest';
import {
  answering,
  block,
  edit,
  hire,
  hired,
  jobOf,
  offer,
  offersOf,
  pay,
  planned,
  POSTED,
  shoot,
  statusFor,
  THU,
  WED,
} from '../../../test/booking.ts';
import {
  apply,
  emittedAbout,
  posting,
  publish,
  mailKeys,
  service,
  statusOf,
  timePasses,
} from '../../../test/production.ts';

const MAKE = 'POST /api/production/:id/offers';
const making = ({ producer, params }, fields) =>
  [MAKE, { as: producer, params, body: { role: 'fotograf', ...fields } }] as const;
const ownOffers = async (as) => (await service.ok('GET /api/offers', { as })).offers;
const statusesOf = async (scene) => (await offersOf(scene)).map(({ status }) => status).toReversed();

/** A new production by someone who has hired the worker before. */
async function knowing(fields = {}, position = {}) {
  const { producer, worker } = await hired();
  const id = await publish(producer, shoot(fields, position));
  return { producer, worker, id, params: { id } };
}

describe('making an offer', () => {
  test('a user must be known, reachable and willing', async () => {
    const scene = await knowing();
    const { producer, worker } = scene;
    const toWorker = making(scene, { userId: worker.id });
    expect(await statusFor(...making(scene, { userId: newUser().id }))).toBe(404);
    expect(await statusFor(...making(scene, { userId: producer.id }))).toBe(400);
    const choose = (refusesOffers) => service.ok('PUT /api/offer-choice', { as: worker, body: { refusesOffers } });
    await choose(true);
    expect((await service.refused(...toWorker)).code).toBe('refuses_offers');
    await choose(false);
    await service.deliver('user.suspension-changed', { userId: worker.id, suspended: true, reason: 'Test' });
    expect(await statusFor(...toWorker)).toBe(409);
    await block(worker, producer);
    expect((await service.refused(...toWorker)).code).toBe('blocked');
    expect((await service.ok('GET /api/contacts', { as: producer })).contacts).toMatchObject([{ unreachable: true }]);
  });

  test('an address gives nothing away, and its token travels sealed', async () => {
    const scene = await planned();
    const [member, blocker] = [newUser({ lname: 'Hemmelig', email: 'medlem@example.org' }), newUser()];
    await block(blocker, scene.producer);
    const made = await offer(scene, { email: ` ${member.email.toUpperCase()} `, message: 'Hej' });
    const unwanted = await offer(scene, { email: blocker.email, message: 'Hej' });
    expect(JSON.stringify(await offersOf(scene))).not.toMatch(
      new RegExp(`Hemmelig|${member.id}|${made.token}|blocked`),
    );
    expect([await ownOffers(member), await ownOffers(blocker)]).toMatchObject([
      [{ _id: made.id, contested: true }],
      [],
    ]);
    expect(await statusFor(...answering(blocker, unwanted, 'accept'))).toBe(403);
    const [event] = await emittedAbout('offer.made', scene.id);
    expect(JSON.stringify(event)).not.toContain(made.token);
    expect(await decryptInMail(event.sealed.token, [mailKeys.privateKey])).toBe(made.token);
  });

  test('only the mailed link, and not the managers’ token, refuses further offers', async () => {
    const [scene, { email }] = [await planned(), newUser()];
    const { id, token } = await offer(scene, { email });
    const refusing = (key) => ['POST /api/offers/:id/refuse-more', { params: { id }, body: { key } }] as const;
    expect([await statusFor(...refusing(token)), await statusFor(...refusing(''))]).toEqual([404, 404]);
    const [{ sealed }] = await emittedAbout('offer.made', scene.id);
    await service.ok(...refusing(await decryptInMail(sealed.key, [mailKeys.privateKey])));
    const other = await planned();
    await offer(other, { email });
    expect([await emittedAbout('offer.made', other.id), await statusesOf(other)]).toEqual([[], ['open']]);
  });

  test('a new one replaces the last to that person, three times a day, and a refusal uses none up', async () => {
    const scene = await knowing();
    const userId = scene.worker.id;
    expect(await statusFor(...making(scene, { userId, days: ['2020-01-01'] }))).toBe(400);
    for (const amount of [1, 2, 3]) await offer(scene, { userId, pay: pay(amount) });
    expect(await statusFor(...making(scene, { userId }))).toBe(429);
    expect(await statusesOf(scene)).toEqual(['withdrawn', 'withdrawn', 'open']);
  });

  test('30 a day go by address and 100 in all, and a batch is all or none', async () => {
    const { producer, params } = await planned();
    const batch = (count, each) => ({
      as: producer,
      params,
      body: { offers: Array.from({ length: count }, () => ({ role: 'fotograf', ...each() })) },
    });
    const send = (...wanted) => statusFor('POST /api/production/:id/offers/batch', batch(...wanted));
    const address = () => ({ email: newUser().email });
    expect([await send(31, address), await send(30, address)]).toEqual([429, 200]);
    expect([await send(71, () => ({})), await send(70, () => ({}))]).toEqual([429, 200]);
    expect(await offersOf({ producer, params })).toHaveLength(100);
  });

  test('a production and its offers are made together, once', async () => {
    const { producer, worker } = await hired();
    const request = (userId) => ({
      as: producer,
      body: posting({ ...shoot({ listed: false }), offers: [{ role: 'fotograf', userId }] }),
      headers: { 'idempotency-key': userId },
    });
    expect(await statusFor('POST /api/production/add-with-offers', request(newUser().id))).toBe(404);
    for (let repeat = 0; repeat < 2; repeat++)
      await service.ok('POST /api/production/add-with-offers', request(worker.id));
    expect((await service.ok('GET /api/profileproductions', { as: producer })).productions).toHaveLength(2);
    expect(await ownOffers(worker)).toMatchObject([{ terms: POSTED, place: 'Ebeltoft, Fyn', status: 'open' }]);
  });
});

describe('answering', () => {
  test('needs the right person, and the same answer again succeeds', async () => {
    const scene = await knowing({ deadline: '2020-01-01' });
    const { producer, worker } = scene;
    const made = await offer(scene, { userId: worker.id, days: [WED], pay: pay(4500) });
    const tries = [undefined, newUser(), producer].map((as) => statusFor(...answering(as, made, 'accept')));
    expect(await Promise.all(tries)).toEqual([401, 403, 400]);
    expect(await statusFor(...answering(newUser(), { id: made.id, token: 'forkert' }, 'decline'))).toBe(404);

    const accept = answering(worker, { id: made.id }, 'accept', { contactinfo: '20 00 00 01' });
    const [first, second] = await Promise.all([service.ok(...accept), service.ok(...accept)]);
    expect(second).toEqual(first);
    expect(await jobOf(worker)).toMatchObject({
      _id: first.applicationId,
      terms: { days: [WED], pay: pay(4500) },
      contactinfo: '20 00 00 01',
    });
    expect(await statusFor(...answering(undefined, made, 'decline'))).toBe(409);
    expect(await statusFor('DELETE /api/offers/:id', { as: producer, params: { id: made.id } })).toBe(409);
    expect(await emittedAbout('offer.answered', scene.id)).toMatchObject([{ answer: 'accepted' }]);
  });

  test('twenty at once get no more places than there are, and the rest are told', async () => {
    const scene = await planned({}, { count: 3 });
    const workers = Array.from({ length: 20 }, () => newUser());
    const offers = [];
    for (const { email } of workers) offers.push(await offer(scene, { email }));
    // As the page does, since a busy machine may answer that the service is overloaded.
    async function accept(as, made) {
      const status = await statusFor(...answering(as, made, 'accept'));
      return status === 503 ? accept(as, made) : status;
    }
    const statuses = await Promise.all(workers.map((as, index) => accept(as, offers[index])));
    expect(statuses.toSorted((one, other) => one - other)).toEqual([...Array(3).fill(200), ...Array(17).fill(409)]);
    expect((await emittedAbout('offer.ended', scene.id)).map(({ cause }) => cause)).toEqual(Array(17).fill('lost'));
    expect(await service.db.collection('applications').countDocuments({ productionId: scene.id })).toBe(3);
  });

  test('talking makes a link theirs and leaves it open, and a no takes the application away again', async () => {
    const [scene, worker] = [await planned(), newUser()];
    const made = await offer(scene, { name: 'Fra telefonbogen' });
    for (let repeat = 0; repeat < 2; repeat++)
      await service.ok(...answering(worker, made, 'talk', { message: 'Hvornår?' }));
    expect(await emittedAbout('offer.discussed', scene.id)).toMatchObject([{ message: 'Hvornår?' }]);
    expect([await statusOf(worker), await offersOf(scene)]).toMatchObject([
      'received',
      [{ status: 'open', talking: true, userId: worker.id }],
    ]);
    expect(await statusFor(...answering(newUser(), made, 'accept'))).toBe(403);
    await service.ok(...answering(worker, made, 'decline', { message: 'Desværre' }));
    expect([await statusOf(worker), await offersOf(scene)]).toMatchObject([undefined, [{ answerMessage: 'Desværre' }]]);
  });

  test('someone who is hired by hand is not told that they lost the place', async () => {
    const [scene, worker] = [await planned(), newUser()];
    const applicationId = await apply(worker, scene.id);
    await offer(scene, { userId: worker.id });
    await hire(scene.producer, applicationId);
    expect(await emittedAbout('offer.ended', scene.id)).toMatchObject([{ cause: 'replaced' }]);
  });

  test('a shoot that has moved since is shown, and proposed after the yes', async () => {
    const [scene, worker] = [await planned(), newUser()];
    const made = await offer(scene, { email: worker.email });
    await edit(scene, { shootDays: [THU] });
    expect(await ownOffers(worker)).toMatchObject([{ terms: POSTED, changedTerms: { days: [THU] } }]);
    await service.ok(...answering(worker, made, 'accept'));
    expect(await jobOf(worker)).toMatchObject({ terms: POSTED, proposedTerms: { days: [THU] } });
  });
});

test.each([
  [
    'taken back',
    'withdrawn',
    (scene, made) => service.ok('DELETE /api/offers/:id', { as: scene.producer, params: made }),
  ],
  [
    'closed',
    'lost',
    ({ producer, params }) => service.ok('POST /api/production/:id/close', { as: producer, params, body: {} }),
  ],
  ['dropped', 'withdrawn', (scene) => edit(scene, { positions: [{ role: 'grip' }] })],
  [
    'deleted',
    'withdrawn',
    ({ producer, params }) => service.ok('DELETE /api/production/:id', { as: producer, params }),
  ],
])('the addressee is told when it is %s', async (_, cause, end) => {
  const [scene, worker] = [await planned(), newUser()];
  const made = await offer(scene, { email: worker.email });
  await end(scene, made);
  expect(await emittedAbout('offer.ended', scene.id)).toMatchObject([{ cause, to: { email: worker.email } }]);
  expect([404, 409]).toContain(await statusFor(...answering(worker, made, 'accept')));
});

test('it lasts a week, never past its last day, and the managers hear that it expired', async () => {
  const scene = await planned();
  const tomorrow = addDays(dayOf(service.deps.now()), 1);
  const short = await offer(scene, { days: [tomorrow], name: 'Kort' });
  await offer(scene);
  await timePasses(endOfDay(tomorrow));
  expect(await statusesOf(scene)).toEqual(['expired', 'open']);
  expect(await statusFor(...answering(newUser(), short, 'accept'))).toBe(409);
  await timePasses(6 * DAY);
  expect(await emittedAbout('offer.answered', scene.id)).toMatchObject([
    { answer: 'expired', name: 'Kort' },
    { answer: 'expired' },
  ]);
});

test('while auth is down, a member is asked to wait, and is not logged out or told that the offer is gone', async () => {
  const scene = await knowing();
  const { offerId } = await service.ok(...making(scene, { userId: scene.worker.id }));
  const request = { params: { id: offerId }, headers: { 'x-filmhold-session-unchecked': 'true' } };
  expect(await service.refused('GET /api/offers/:id', request)).toMatchObject({ status: 503 });
  const answer = { ...request, body: { answer: 'accept' } };
  expect(await service.refused('POST /api/offers/:id/answer', answer)).toMatchObject({ status: 503 });
});
