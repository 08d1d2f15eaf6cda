import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import {
  addColleague,
  applied,
  apply,
  badge,
  decide,
  detail,
  emittedAbout,
  service,
  timePasses,
  uploaded,
} from '../../test/production.ts';

const INVITE = 'POST /api/production/:id/managers';
const ACCEPT = 'POST /api/production/:id/managers/accept';
const REMOVE = 'DELETE /api/production/:id/managers/:userId';

test("a colleague has the owner's rights, except deleting and inviting, until removed", async () => {
  const { producer, worker, productionId, params, applicationId } = await applied();
  const [as, resume] = [newUser(), uploaded(worker, 'resume')];
  await addColleague(as, producer, productionId);
  await apply(worker, productionId, { resume: resume.url });
  const rights = async () => [
    (await detail(productionId, as)).canManage,
    (await service.ask('production/resume-access', { fileId: resume.id, userId: as.id })).allowed,
    (await service.ask('production/applicant', { applicationId, userId: as.id })).application !== null,
    (await badge(as)) === 1,
  ];
  expect(await rights()).toEqual([true, true, true, true]);
  expect((await service.refused('DELETE /api/production/:id', { as, params })).status).toBe(403);
  expect((await service.refused(INVITE, { as, params, body: { email: worker.email } })).status).toBe(403);
  expect((await service.refused(REMOVE, { as, params: { ...params, userId: producer.id } })).status).toBe(403);

  await service.ok(REMOVE, { as: producer, params: { ...params, userId: as.id } });
  expect(await rights()).toEqual([false, false, false, false]);
  expect(
    (await emittedAbout('production.managers-changed', productionId)).map(({ managers }) => managers.length),
  ).toEqual([2, 1]);
});

test('an invitation gives nothing until the invited address accepts it, within two weeks', async () => {
  const { producer, productionId, params } = await applied();
  const [prompt, late] = [newUser(), newUser()];
  for (const { email } of [prompt, late])
    await service.ok(INVITE, { as: producer, params, body: { email: email.toUpperCase() } });
  expect(await detail(productionId, prompt)).toMatchObject({
    canManage: false,
    invitedBy: expect.stringContaining(producer.lname),
  });
  expect(JSON.stringify(await detail(productionId, prompt))).not.toContain(late.email);
  expect((await service.refused(ACCEPT, { as: newUser(), params })).status).toBe(404);

  await Promise.all([service.ok(ACCEPT, { as: prompt, params }), service.ok(ACCEPT, { as: prompt, params })]);
  await timePasses(14 * DAY);
  expect((await service.refused(ACCEPT, { as: late, params })).status).toBe(404);
  expect((await detail(productionId, producer)).management).toMatchObject({
    colleagues: [{ userId: prompt.id }],
    invitations: [],
  });
});

test('an applicant who becomes a colleague neither reads nor makes the decision about them', async () => {
  const { producer, worker, productionId, applicationId } = await applied();
  await decide(producer, applicationId, 'shortlisted');
  await addColleague(worker, producer, productionId);
  expect((await detail(productionId, worker)).positions[0].applications[0].status).toBe('received');
  const request = { as: worker, params: { id: applicationId }, body: { status: 'hired' } };
  expect((await service.refused('PUT /api/applications/:id/status', request)).status).toBe(404);
});
