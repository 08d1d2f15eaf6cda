import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { addHire, block, edit, hired, jobOf, statusFor } from '../../test/booking.ts';
import { suspend } from '../../test/people.ts';
import { addColleague, admin, apply, decide, detail, emittedAbout, posting, service } from '../../test/production.ts';

const crewPhone = '+45 20 00 00 09 (Prøve Ét)';

test('only the managers and those hired get the number', async () => {
  const scene = await hired({ crewPhone }, { count: 5 });
  const { id, producer, worker } = scene;
  const [colleague, applicant, former, blocker] = [newUser(), newUser(), await addHire(scene), await addHire(scene)];
  await addColleague(colleague, producer, id);
  await apply(applicant, id);
  await decide(producer, former.applicationId, 'declined');
  await block(blocker.worker, colleague);

  for (const as of [producer, colleague, worker]) expect((await detail(id, as)).crewPhone).toBe(crewPhone);
  expect((await jobOf(worker)).crewPhone).toBe(crewPhone);
  const outsiders = [applicant, former.worker, blocker.worker];
  const replies = await Promise.all([
    ...[undefined, newUser(), admin, ...outsiders].map((as) => detail(id, as)),
    ...outsiders.map(jobOf),
    service.ok('GET /api/productions', { as: producer }),
    service.ok('GET /api/pages/production/:id', { as: producer, params: { id } }),
  ]);
  for (const reply of replies) {
    expect(JSON.stringify(reply)).toContain(id);
    expect(JSON.stringify(reply)).not.toContain(crewPhone);
  }

  await suspend(producer);
  expect((await jobOf(worker)).crewPhone).toBeUndefined();
});

test('an edit keeps an omitted number and clears a blank one, and the crew’s open pages hear of it', async () => {
  const scene = await hired({ crewPhone });
  const updates = async () =>
    (await emittedAbout('booking.changed', scene.id)).filter(({ userIds }) => userIds.includes(scene.worker.id)).length;
  const before = await updates();
  await edit(scene);
  expect(await detail(scene.id, scene.producer)).toMatchObject({ crewPhone, version: 1 });
  expect(await updates()).toBe(before);

  await edit(scene, { crewPhone: ' ' });
  const cleared = await detail(scene.id, scene.producer);
  expect([cleared.crewPhone, cleared.version, await updates()]).toEqual([undefined, 2, before + 1]);
});

test('the number has a length limit, and is in its managers’ export', async () => {
  const { producer: as } = await hired({ crewPhone });
  const body = posting({ crewPhone: '2'.repeat(101) });
  expect(await statusFor('POST /api/production/add', { as, body })).toBe(400);
  const exported = await service.ask('production/personal-data', { userId: as.id, email: as.email });
  expect(JSON.stringify(exported)).toContain(crewPhone);
});
