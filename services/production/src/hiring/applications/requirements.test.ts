import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { answering, block, edit, jobOf, offer, planned, statusFor } from '../../../test/booking.ts';
import {
  addColleague,
  application,
  apply,
  decide,
  decisionsFor,
  detail,
  posting,
  service,
  statusOf,
} from '../../../test/production.ts';

const LICENCE = ['drivingLicence'];
const BOTH = ['drivingLicence', 'ownCar'];

const requiring = (requires) => planned({}, { requires, count: 5 });

async function found({ producer, params }, query) {
  const { applications } = await service.ok('GET /api/production/:id/applicants', { as: producer, params, query });
  return applications.map(({ _id }) => _id);
}

async function applicant({ id }, fields = {}) {
  const worker = newUser();
  return { ...worker, applicationId: await apply(worker, id, fields) };
}

function declineLacking({ producer, params }, applicants, message?) {
  const declines = applicants.map(({ applicationId }) => ({ applicationId, expectedStatus: 'received' }));
  return service.ok('POST /api/production/:id/decline-lacking', { as: producer, params, body: { declines, message } });
}

test('an edit keeps omitted requirements and clears empty ones, and only a real change makes a new version', async () => {
  const scene = await requiring(['ownCar', 'drivingLicence', 'ownCar']);
  async function after(requires) {
    await edit(scene, {}, { requires, count: 5 });
    const { version, positions } = await detail(scene.id);
    return [version, positions[0].requires];
  }
  expect([await after(undefined), await after(BOTH), await after([]), await after(null)]).toEqual([
    [1, BOTH],
    [1, BOTH],
    [2, []],
    [2, []],
  ]);
});

test('nothing but the three can be required or answered', async () => {
  const { id, producer } = await requiring(LICENCE);
  for (const bad of [['alder'], 'ownCar', [1, 2, 3, 4]]) {
    const body = posting({ positions: [{ role: 'fotograf', requires: bad }] });
    expect(await statusFor('POST /api/production/add', { as: producer, body })).toBe(400);
    const applying = { as: newUser(), body: application(id, { has: bad }) };
    expect(await statusFor('POST /api/production/apply', applying)).toBe(400);
  }
});

test('a requirement that is added later is one that earlier applicants were not asked about', async () => {
  const scene = await requiring(LICENCE);
  const driver = await applicant(scene, { has: LICENCE });
  const owner = await applicant(scene, { has: BOTH });
  const walker = await applicant(scene, { has: [] });
  expect(await found(scene, { meets: true })).toEqual([owner.applicationId, driver.applicationId]);

  await edit(scene, {}, { requires: BOTH });
  const withOldForm = await applicant(scene, { has: LICENCE, asked: LICENCE });
  expect(await found(scene, { meets: true })).toEqual([owner.applicationId]);
  expect(await found(scene, { match: 'mangler' })).toEqual([walker.applicationId]);
  expect(await found(scene, { match: 'ikke-spurgt' })).toEqual([withOldForm.applicationId, driver.applicationId]);

  await edit(scene, {}, { requires: null });
  expect(await found(scene, { meets: true })).toHaveLength(4);
});

test('an update keeps an omitted answer, replaces a given one, and the export holds it', async () => {
  const scene = await requiring(BOTH);
  const worker = await applicant(scene, { has: LICENCE });
  await apply(worker, scene.id);
  const answers = { has: LICENCE, lacks: ['ownCar'] };
  expect(await jobOf(worker)).toMatchObject(answers);
  const exported = await service.ask('production/personal-data', { userId: worker.id, email: worker.email });
  expect(JSON.stringify(exported)).toContain(JSON.stringify(answers).slice(1, -1));

  await apply(worker, scene.id, { has: BOTH });
  expect(await jobOf(worker)).toMatchObject({ has: BOTH, lacks: [] });
  await apply(worker, scene.id, { has: null });
  expect(await found(scene, { match: 'ikke-spurgt' })).toEqual([worker.applicationId]);
});

test('someone who only answers an offer was not asked, and an applicant who does keeps their answer', async () => {
  const scene = await requiring(LICENCE);
  const [offered, walker] = [newUser(), await applicant(scene, { has: [] })];
  for (const as of [offered, walker]) await service.ok(...answering(as, await offer(scene), 'talk'));
  expect([(await jobOf(offered)).has, (await jobOf(walker)).lacks]).toEqual([null, LICENCE]);
});

test('of those named, only the ones who still wait as seen and still lack something are declined', async () => {
  const scene = await requiring(LICENCE);
  const [lacking, hired, favourite, corrected, unnamed] = await Promise.all(
    Array.from({ length: 5 }, () => applicant(scene, { has: [] })),
  );
  const [unasked, elsewhere] = [await applicant(scene), await applicant(await requiring(LICENCE), { has: [] })];
  await decide(scene.producer, hired.applicationId, 'hired');
  await decide(scene.producer, favourite.applicationId, 'shortlisted');
  await apply(corrected, scene.id, { has: LICENCE });

  const named = [lacking, hired, favourite, corrected, unasked, elsewhere];
  const message = '1 ansøger har fået svar. 5 er sprunget over, fordi noget er ændret imens.';
  expect(await declineLacking(scene, named)).toMatchObject({ declined: 1, passedOver: 5, message });
  expect(await declineLacking(scene, named)).toMatchObject({ declined: 0, passedOver: 5, message });
  const statuses = await Promise.all([...named, unnamed].map(statusOf));
  expect(statuses).toEqual(['declined', 'hired', ...Array.from({ length: 5 }, () => 'received')]);
  expect(await decisionsFor(lacking)).toHaveLength(1);
});

test('no one is declined for a requirement that has been dropped, or by themselves', async () => {
  const scene = await requiring(LICENCE);
  const colleague = await applicant(scene, { has: [] });
  await addColleague(colleague, scene.producer, scene.id);
  expect(await declineLacking({ ...scene, producer: colleague }, [colleague])).toMatchObject({ declined: 0 });
  await edit(scene, {}, { requires: ['ownCar'] });
  expect(await declineLacking(scene, [colleague])).toMatchObject({ declined: 0 });
});

test('through a block the ticks still count, and the decline comes without the message', async () => {
  const scene = await requiring(LICENCE);
  const [blocker, other] = [await applicant(scene, { has: [] }), await applicant(scene, { has: [] })];
  await block(blocker, scene.producer);
  expect(await found(scene, { match: 'mangler' })).toEqual([other.applicationId, blocker.applicationId]);
  await declineLacking(scene, [blocker, other], 'Tak alligevel.');
  const messages = await Promise.all([blocker, other].map(async (each) => (await decisionsFor(each))[0].message));
  expect(messages).toEqual([undefined, 'Tak alligevel.']);
});
