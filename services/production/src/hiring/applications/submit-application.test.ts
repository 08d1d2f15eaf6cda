import { newId } from '@filmhold/service-kit/database/connect';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import {
  admin,
  application,
  applied,
  apply,
  badge,
  detail,
  publish,
  service,
  uploaded,
} from '../../../test/production.ts';

const APPLY = 'POST /api/production/apply';
const applicationsOf = async (id, as?) => (await detail(id, as)).positions[0].applications;

test('the owner sees all applications, an applicant their own, and others none', async () => {
  const { producer, worker, productionId } = await applied();
  const rival = newUser();
  await apply(rival, productionId);
  const applicants = async (as?) => (await applicationsOf(productionId, as)).map(({ userId }) => userId);
  expect(await applicants(producer)).toEqual([rival.id, worker.id]);
  expect([await applicants(worker), await applicants(admin), await applicants()]).toEqual([[worker.id], [], []]);
});

test('applying again replaces the application and keeps its id, also from a double click', async () => {
  const [productionId, worker] = [await publish(), newUser()];
  const [first, second] = await Promise.all([apply(worker, productionId), apply(worker, productionId)]);
  expect([second, await apply(worker, productionId, { message: 'Ny tekst' })]).toEqual([first, first]);
  expect(await applicationsOf(productionId, worker)).toMatchObject([{ _id: first, message: 'Ny tekst' }]);
  const events = await service.emitted('application.submitted');
  expect(events.filter(({ applicationId }) => applicationId === first)).toHaveLength(1);
});

test('the badge counts unseen applications until the owner looks, but not peeks', async () => {
  const { producer } = await applied();
  const isNew = async (query = {}) =>
    (await service.ok('GET /api/profileproductions', { as: producer, query })).productions[0].positions[0]
      .applications[0].isNew;
  expect([await isNew({ peek: true }), await badge(producer)]).toEqual([true, 1]);
  expect([await isNew(), await badge(producer), await isNew()]).toEqual([true, 0, false]);
});

test.each([
  [{ message: ' ' }, 400],
  [{ contactinfo: '' }, 400],
  [{ position: 'colorist' }, 400],
  [{ resume: 'javascript:alert(1)' }, 400],
  [{ resume: 'se min hjemmeside' }, 400],
  [{ productionId: 'ikke-et-id' }, 404],
])('refuses %j', async (fields, status) => {
  const body = application(await publish(), fields);
  expect((await service.refused(APPLY, { as: newUser(), body })).status).toBe(status);
});

test("refuses an application to one's own production", async () => {
  const as = newUser();
  expect((await service.refused(APPLY, { as, body: application(await publish(as)) })).status).toBe(400);
});

test('a link typed without a scheme gets https://', async () => {
  const { worker, productionId } = await applied();
  await apply(worker, productionId, { resume: ' www.example.org/showreel ' });
  expect((await applicationsOf(productionId, worker))[0].resume).toBe('https://www.example.org/showreel');
});

test("a CV is the applicant's own upload, and opens for the owner while it is attached", async () => {
  const { producer, worker, productionId } = await applied();
  const { id: fileId, url: resume } = uploaded(worker, 'resume');
  const opensFor = async ({ id }) => (await service.ask('production/resume-access', { fileId, userId: id })).allowed;
  const inUse = async () => (await service.ask('production/files-in-use', { fileIds: [fileId, newId()] })).inUse;
  expect((await service.refused(APPLY, { as: newUser(), body: application(productionId, { resume }) })).status).toBe(
    400,
  );

  await apply(worker, productionId, { resume });
  expect(await applicationsOf(productionId, producer)).toMatchObject([{ resume, resumeFile: { previewable: true } }]);
  expect([await opensFor(producer), await opensFor(admin), await inUse()]).toEqual([true, false, [fileId]]);
  await apply(worker, productionId);
  expect([await opensFor(producer), await inUse()]).toEqual([false, []]);
});

test('only the owner may write to an applicant, and the application then shows the conversation', async () => {
  const { producer, worker, productionId, applicationId } = await applied();
  const askAs = async ({ id }) =>
    (await service.ask('production/applicant', { applicationId, userId: id })).application;
  expect([await askAs(producer), await askAs(worker)]).toMatchObject([{ applicant: { userId: worker.id } }, null]);

  const conversationId = newId();
  await service.deliver('conversation.started', { conversationId, applicationId, productionId, participantIds: [] });
  expect(await applicationsOf(productionId, producer)).toMatchObject([{ conversationExists: true, conversationId }]);
});

test('applications that race a deletion leave nothing behind', async () => {
  const { producer, productionId, params } = await applied();
  const applying = () => service.send(APPLY, { as: newUser(), body: application(productionId) });
  await Promise.all([
    applying(),
    applying(),
    service.ok('DELETE /api/production/:id', { as: producer, params }),
    applying(),
  ]);
  expect(await service.db.collection('applications').countDocuments({ productionId })).toBe(0);
});

test('a link goes with a CV, stands in for one, and is never dropped in silence', async () => {
  const { producer, worker, productionId } = await applied();
  const [resume, link] = [uploaded(worker, 'resume').url, 'https://example.org/reel'];
  const stored = async () => (await applicationsOf(productionId, producer))[0];
  await apply(worker, productionId, { resume, link: 'example.org/reel' });
  expect(await stored()).toMatchObject({ resume, link });
  await apply(worker, productionId, { link });
  expect([(await stored()).resume, (await stored()).link]).toEqual([link, undefined]);
  const body = application(productionId, { resume: 'example.org/cv', link });
  expect((await service.refused(APPLY, { as: worker, body })).fields).toHaveProperty('link');
});
