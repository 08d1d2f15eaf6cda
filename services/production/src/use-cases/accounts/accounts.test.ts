import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import {
  addColleague,
  admin,
  applied,
  apply,
  decide,
  decisionsFor,
  detail,
  isListed,
  posting,
  publish,
  service,
  uploaded,
} from '../../../test/production.ts';

const withRevision = ({ id }, revision) => ({ subject: { id, revision } });

test("a suspension hides a user's productions until it is lifted, whatever order the events come in", async () => {
  const { producer, productionId, params } = await applied();
  const suspend = (suspended, revision) =>
    service.deliver(
      'user.suspension-changed',
      { userId: producer.id, suspended, reason: 'Spam' },
      withRevision(producer, revision),
    );
  await suspend(true, 2);
  expect([await isListed(productionId), await isListed(await publish(producer))]).toEqual([false, false]);
  expect([
    (await service.refused('GET /api/production/:id', { params })).status,
    (await detail(productionId, admin)).id,
  ]).toEqual([404, productionId]);
  await suspend(false, 5);
  await suspend(true, 4);
  expect(await isListed(productionId)).toBe(true);
});

test('a corrected name reaches applications, and an older one does not return', async () => {
  const { producer, worker, productionId } = await applied();
  const rename = (fname, revision) =>
    service.deliver('user.updated', { ...worker, userId: worker.id, fname }, withRevision(worker, revision));
  await rename('Rettet', 3);
  await rename('Gammel', 2);
  expect((await detail(productionId, producer)).positions[0].applications[0].fname).toBe('Rettet');
});

test("erasure takes all that is the person's, frees their place, and leaves other people's", async () => {
  const person = newUser({ lname: 'Hemmelig', email: 'hemmelig@example.org' });
  const [applicant, coManaged, hiring] = [newUser(), await applied(), await applied()];
  await apply(applicant, await publish(person, { title: 'Hemmelig film' }));
  await decide(hiring.producer, await apply(person, hiring.productionId, { message: 'Hemmelig tekst' }), 'hired');
  await addColleague(person, coManaged.producer, coManaged.productionId);
  await decide(person, coManaged.applicationId, 'declined', 'Hemmeligt afslag');
  await service.ok('PUT /api/applications/:id/note', {
    as: person,
    params: { id: coManaged.applicationId },
    body: { note: 'Hemmelig note' },
  });
  await service.ok('PUT /api/production/:id', {
    as: person,
    params: coManaged.params,
    body: posting({ img: uploaded(person, 'image').url }),
  });
  await service.ok('POST /api/production/:id/managers', {
    as: hiring.producer,
    params: hiring.params,
    body: { email: person.email },
  });
  await service.ok('POST /api/alerts', { as: person, body: { q: 'hemmelig søgning', frequency: 'daily' } });
  await service.ok('POST /api/reports', {
    body: { productionId: hiring.productionId, reason: 'Hemmelig grund', name: 'Test', email: person.email },
  });

  const exported = JSON.stringify(
    await service.ask('production/personal-data', { userId: person.id, email: person.email }),
  );
  const texts = [
    'Hemmelig film',
    'Hemmelig tekst',
    'Hemmeligt afslag',
    'Hemmelig note',
    'hemmelig søgning',
    'Hemmelig grund',
  ];
  expect(texts.filter((text) => !exported.includes(text))).toEqual([]);
  expect([exported.includes(applicant.lname), await decisionsFor(applicant)]).toEqual([false, []]);

  await service.deliver('user.deleted', { userId: person.id, email: person.email });
  const everything = async () =>
    JSON.stringify(
      await Promise.all((await service.db.collections()).map((collection) => collection.find().toArray())),
    );
  await expect.poll(async () => /.{60}hemmelig.{60}/i.exec(await everything())?.[0]).toBeUndefined();
  expect(await detail(coManaged.productionId, coManaged.producer)).toMatchObject({
    img: null,
    management: { colleagues: [] },
  });
  expect((await detail(hiring.productionId)).positions[0].filled).toBe(false);
});
