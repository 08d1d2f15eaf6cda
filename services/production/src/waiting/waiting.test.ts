import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { scansDuring } from '@filmhold/service-kit/testing/scans';
import { DAY } from '@filmhold/service-kit/time';
import { describe, expect, test } from 'vitest';
import {
  addHire,
  answering,
  block,
  DAYS,
  edit,
  hired,
  LATER,
  MON,
  offer,
  pay,
  planned,
  THU,
  TUE,
  WED,
} from '../../test/booking.ts';
import { addColleague, apply, badge, service } from '../../test/production.ts';

const waiting = (as) => service.ok('GET /api/waiting', { as });
const linesFor = async (as) => (await waiting(as)).items.map(({ kind, day }) => [kind, day]);
const countOf = async (call, { id, email }) => (await service.ask(`production/${call}`, { userId: id, email })).count;

const post = ({ producer, params }, fields = {}) =>
  service.ok('POST /api/production/:id/notices', { as: producer, params, body: { text: 'Mødetid', ...fields } });
const onHire = (name, as, { applicationId }, more = {}) =>
  service.ok(name, { as, params: { id: applicationId }, ...more });
const dropOut = (hire, message?) => onHire('DELETE /api/applications/:id', hire.worker, hire, { body: { message } });
const answer = (hire, accept) =>
  onHire('POST /api/applications/:id/terms/answer', hire.worker, hire, { body: { accept } });
const dismiss = (scene, reason?) =>
  onHire('DELETE /api/applications/:id/gap', scene.producer, scene, { query: { reason } });
const seeApplications = ({ producer }) => service.ok('GET /api/profileproductions', { as: producer });
const gapsOn = async ({ producer, params }, as = producer) =>
  (await service.ok('GET /api/production/:id', { as, params, query: { brief: 'true' } })).production.gaps;

describe('a worker', () => {
  test('gets the nearest day first and the undated last, and each item goes when it is answered', async () => {
    const scene = await hired();
    const { producer, worker, id, applicationId } = scene;
    const other = await planned({ shootDays: [WED] });
    const undated = await offer(other, { role: 'klipper', email: worker.email });
    const dated = await offer(other, { email: worker.email });
    await onHire('PUT /api/applications/:id/terms', producer, scene, { body: { days: [...DAYS, THU] } });
    const { noticeId } = await post(scene, { text: 'Call sheet, dag 2\nMødetid 06.30', days: [TUE] });

    expect((await waiting(worker)).items).toMatchObject([
      { kind: 'notice', day: TUE, excerpt: 'Call sheet, dag 2', path: `/produktioner/${id}/hold#besked-${noticeId}` },
      { kind: 'offer', day: WED, productionId: other.id, roles: ['fotograf'], path: `/tilbud/${dated.id}` },
      { kind: 'proposal', day: THU, productionTitle: 'Vinterlys', path: `/profil/job#job-${applicationId}` },
      { kind: 'offer', day: null },
    ]);
    expect(await countOf('waiting-answers', worker)).toBe(4);

    await service.ok('POST /api/notices/:id/seen', { as: worker, params: { id: noticeId } });
    await answer(scene, false);
    await service.ok(...answering(worker, undated, 'decline'));
    await service.ok(...answering(worker, dated, 'accept'));
    expect(await waiting(worker)).toMatchObject({ items: [], nextJob: { productionId: id, day: MON } });
    expect(await countOf('waiting-answers', worker)).toBe(0);
  });

  test('gets nothing that was sent to an address that they have not proven', async () => {
    const [scene, user] = [await planned(), newUser({ unproven: true })];
    await offer(scene, { email: user.email });
    await service.ok('POST /api/production/:id/managers', {
      ...scene,
      as: scene.producer,
      body: { email: user.email },
    });
    expect(await linesFor(user)).toEqual([]);
    expect(await countOf('waiting-answers', { id: user.id })).toBe(0);
    expect(await linesFor({ ...user, unproven: undefined })).toHaveLength(2);
  });

  test('gets no notice for others’ days, and nothing from someone whom they have blocked', async () => {
    const scene = await planned();
    const { worker } = await addHire(scene, { days: [MON] });
    await post(scene, { days: [TUE] });
    expect(await linesFor(worker)).toEqual([]);
    await post(scene);
    await offer(scene, { role: 'klipper', userId: worker.id });
    expect(await linesFor(worker)).toHaveLength(2);
    await block(worker, scene.producer);
    expect(await linesFor(worker)).toEqual([]);
  });

  test('gets at most 50 items, while the count has them all', async () => {
    const worker = newUser();
    for (const scene of [await planned(), await planned(), await planned()]) {
      await addHire(scene, {}, worker);
      for (let posted = 0; posted < 17; posted++) await post(scene);
    }
    expect([(await linesFor(worker)).length, await countOf('waiting-answers', worker)]).toEqual([50, 51]);
  });
});

describe('a manager', () => {
  test('gets one item for a production’s unseen applications, and reading it leaves them unseen', async () => {
    const scene = await planned();
    await apply(newUser(), scene.id);
    await apply(newUser(), scene.id, { position: 'klipper' });
    expect((await waiting(scene.producer)).items).toMatchObject([{ kind: 'applicants', count: 2, day: MON }]);
    expect(await badge(scene.producer)).toBe(2);
    await seeApplications(scene);
    expect(await linesFor(scene.producer)).toEqual([]);
  });

  test('gets an invitation until it is accepted', async () => {
    const [{ producer, params }, colleague] = [await planned(), newUser()];
    await service.ok('POST /api/production/:id/managers', { as: producer, params, body: { email: colleague.email } });
    expect([await linesFor(colleague), await countOf('waiting-tasks', colleague)]).toEqual([[['invitation', MON]], 1]);
    await service.ok('POST /api/production/:id/managers/accept', { as: colleague, params });
    expect(await linesFor(colleague)).toEqual([]);
  });

  test('gets a drop-out once, until every day that they left is covered', async () => {
    const scene = await hired();
    const { producer } = scene;
    const inMenu = async () => (await badge(producer)) + (await countOf('waiting-tasks', producer));
    await dropOut(scene, 'Jeg er syg');
    expect([await linesFor(producer), await inMenu()]).toEqual([[['gap', MON]], 1]);
    expect(await gapsOn(scene)).toMatchObject([{ reason: 'dropped-out', days: DAYS, message: 'Jeg er syg' }]);
    expect(await gapsOn(scene, scene.worker)).toBeUndefined();

    await addHire(scene, { days: [MON] });
    await seeApplications(scene);
    expect([await linesFor(producer), await inMenu()]).toEqual([[['gap', TUE]], 1]);
    await service.ok(...answering(newUser(), await offer(scene, { days: [TUE, LATER] }), 'accept'));
    await seeApplications(scene);
    expect([await linesFor(producer), await inMenu()]).toEqual([[], 0]);
  });

  test('gets no gap once a newcomer has the drop-out’s days, although other places are empty', async () => {
    const scene = await hired({}, { count: 3 });
    await dropOut(scene);
    await addHire(scene, { days: [MON] });
    expect(await gapsOn(scene)).toHaveLength(1);
    await addHire(scene);
    expect(await gapsOn(scene)).toEqual([]);
  });

  test('does not get a drop-out’s words through a block', async () => {
    const scene = await hired();
    await dropOut(scene, 'Farvel');
    await block(scene.producer, scene.worker);
    expect((await gapsOn(scene)).map(({ message }) => message)).toEqual([undefined]);
  });

  test('gets a refused move, dismisses it for the colleagues too, and gets the next one', async () => {
    const [scene, colleague] = [await hired(), newUser()];
    await addColleague(colleague, scene.producer, scene.id);
    await edit(scene, { shootDays: [MON, WED, LATER] });
    expect(await gapsOn(scene)).toEqual([]);
    await answer(scene, false);
    await onHire('PUT /api/applications/:id/terms', scene.producer, scene, { body: { pay: pay(4000) } });
    expect(await linesFor(colleague)).toEqual([['gap', WED]]);

    await dismiss(scene);
    await dismiss(scene);
    expect(await linesFor(colleague)).toEqual([]);
    await edit(scene, { shootDays: [MON, THU, LATER] });
    await answer(scene, false);
    expect(await gapsOn(scene)).toMatchObject([{ reason: 'not-moved', days: [THU] }]);
  });

  test('does not dismiss a drop-out by dismissing the refused move that it replaced', async () => {
    const scene = await hired();
    await edit(scene, { shootDays: [MON, WED, LATER] });
    await answer(scene, false);
    await dropOut(scene);
    await dismiss(scene, 'not-moved');
    expect(await gapsOn(scene)).toMatchObject([{ reason: 'dropped-out', days: [MON, WED, LATER] }]);
    await dismiss(scene, 'dropped-out');
    expect(await gapsOn(scene)).toEqual([]);
  });
});

test('the list and the counts, which every member polls, scan no collection', async () => {
  const scene = await hired({}, { count: 3 });
  await dropOut(await addHire(scene));
  await Promise.all([post(scene), offer(scene, { email: scene.worker.email })]);
  const scans = await scansDuring(service.db, async () => {
    for (const user of [scene.worker, scene.producer]) {
      await Promise.all([waiting(user), countOf('waiting-answers', user), countOf('waiting-tasks', user)]);
    }
  });
  expect(scans).toEqual([]);
});

test('notices, gaps and invitations go when their time has passed, before any timer has run', async () => {
  const tomorrow = addDays(dayOf(new Date()), 1);
  const scene = await hired({ shootDays: [tomorrow, addDays(tomorrow, 30)] }, { count: 2 });
  const colleague = newUser();
  await dropOut(await addHire(scene, { days: [tomorrow] }));
  await Promise.all([post(scene), post(scene, { days: [tomorrow] }), seeApplications(scene)]);
  await service.ok('POST /api/production/:id/managers', {
    ...scene,
    as: scene.producer,
    body: { email: colleague.email },
  });
  const everyone = async () => (await Promise.all([scene.worker, scene.producer, colleague].map(linesFor))).flat();
  expect((await everyone()).map(([kind]) => kind)).toEqual(['notice', 'notice', 'gap', 'invitation']);
  service.travel(15 * DAY);
  expect(await everyone()).toEqual([]);
});
