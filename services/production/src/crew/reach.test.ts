import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY } from '@filmhold/service-kit/time';
import { describe, expect, test } from 'vitest';
import { addHire, answering, block, edit, hire, hired, MON, offer, planned, TUE, WED } from '../../test/booking.ts';
import { addColleague, apply, decide, emittedAbout, service } from '../../test/production.ts';

const post = ({ producer, params }, fields = {}) =>
  service.ok('POST /api/production/:id/notices', { as: producer, params, body: { text: 'Mødetid', ...fields } });
const crewOf = async (as, { params }) => (await service.ok('GET /api/production/:id/crew', { as, params })).crew;
const noticesOf = async (as, { params }) =>
  (await service.ok('GET /api/production/:id/notices', { as, params })).notices;

const at = ({ id }, revision) => ({ subject: { id, revision } });
const suspend = (user, suspended = true, revision = 1) =>
  service.deliver('user.suspension-changed', { userId: user.id, suspended, reason: '' }, at(user, revision));
const chooseMails = (user, wanted, revision = 1) =>
  service.deliver('notice-mails.chosen', { userId: user.id, wanted }, at(user, revision));

/** The texts that have been mailed to the user, once the timers have run. */
async function mailedTo(user, { id }) {
  await Promise.all([service.runTimers(), service.runTimers()]);
  return (await emittedAbout('notice.posted', id))
    .filter(({ userIds }) => userIds.includes(user.id))
    .map(({ text }) => text);
}

describe('a notice is counted as sent', () => {
  test('only to those who are mailed, and the managers see who is not, before and after', async () => {
    const scene = await hired({}, { count: 5 });
    const [blocker, suspended, silent] = [await addHire(scene), await addHire(scene), await addHire(scene)];
    const { memberId } = await service.ok('POST /api/production/:id/crew', {
      as: scene.producer,
      params: scene.params,
      body: { role: 'fotograf', name: 'Øjvind' },
    });
    await Promise.all([block(blocker.worker, scene.producer), suspend(suspended.worker)]);
    // A suspension looks the same whether or not the person has also turned the mails off.
    await Promise.all([chooseMails(silent.worker, false), chooseMails(suspended.worker, false)]);

    const obstacles = async (as) =>
      Object.fromEntries(
        (await crewOf(as, scene)).flatMap(({ _id, noticeObstacle }) => (noticeObstacle ? [[_id, noticeObstacle]] : [])),
      );
    const expected = {
      [blocker.applicationId]: 'unreachable',
      [suspended.applicationId]: 'unreachable',
      [silent.applicationId]: 'mails-off',
      [memberId]: 'no-address',
    };
    expect([await obstacles(scene.producer), await obstacles(scene.worker)]).toEqual([expected, {}]);

    const { message, notReachedIds } = await post(scene);
    expect(message).toBe('Beskeden er sendt til 1 på holdet. 4 får den ikke, så giv selv besked.');
    expect(new Set(notReachedIds)).toEqual(new Set(Object.keys(expected)));
    expect(await emittedAbout('notice.posted', scene.id)).toMatchObject([{ userIds: [scene.worker.id] }]);
    expect(await noticesOf(scene.producer, scene)).toMatchObject([{ sentTo: [scene.worker.id] }]);

    const [onThePage] = await noticesOf(silent.worker, scene);
    expect([onThePage.text, onThePage.sentTo]).toEqual(['Mødetid', undefined]);
    expect((await service.liveChanges(silent.worker.id)).length).toBe(
      (await service.liveChanges(scene.worker.id)).length,
    );
  });

  test('to no one, and says so, if no one whom it is for can be mailed', async () => {
    const scene = await hired();
    await suspend(scene.worker);
    expect((await post(scene)).message).toBe(
      'Beskeden er gemt, men ikke sendt til nogen. 1 får den ikke, så giv selv besked.',
    );
  });

  test('once to someone with two positions, and not to its author', async () => {
    const scene = await hired({}, { count: 2 });
    await hire(scene.producer, await apply(scene.worker, scene.id, { position: 'klipper' }));
    const author = (await addHire(scene)).worker;
    await addColleague(author, scene.producer, scene.id);
    expect(await post({ ...scene, producer: author })).toMatchObject({
      message: 'Beskeden er sendt til 1 på holdet.',
      notReachedIds: [],
    });
  });

  test('by the latest choice, in whatever order the choices arrive', async () => {
    const scene = await hired();
    await chooseMails(scene.worker, true, 2);
    await chooseMails(scene.worker, false, 1);
    expect((await post(scene)).notReachedIds).toEqual([]);
  });
});

describe('a notice that has gone out', () => {
  test('is mailed once to someone who then agrees to its day', async () => {
    const scene = await planned();
    const { worker, applicationId: id } = await addHire(scene, { days: [MON] });
    await post(scene, { text: 'Tirsdag', days: [TUE] });
    await service.ok('PUT /api/applications/:id/terms', {
      as: scene.producer,
      params: { id },
      body: { days: [MON, TUE] },
    });
    expect(await mailedTo(worker, scene)).toEqual([]);
    await service.ok('POST /api/applications/:id/terms/answer', { as: worker, params: { id }, body: { accept: true } });
    expect(await mailedTo(worker, scene)).toEqual(['Tirsdag']);
    expect(await emittedAbout('notice.posted', scene.id)).toMatchObject([{ days: [TUE] }]);

    await decide(scene.producer, id, 'declined');
    await hire(scene.producer, id, { days: [MON, TUE] });
    expect(await mailedTo(worker, scene)).toEqual(['Tirsdag']);
  });

  test('reaches everyone once when they accept at the same time as it is written', async () => {
    const scene = await planned({}, { count: 6 });
    const workers = Array.from({ length: 6 }, () => newUser());
    const accepts = [];
    for (const worker of workers) accepts.push(answering(worker, await offer(scene), 'accept'));
    await Promise.all([...accepts.map((accept) => service.ok(...accept)), post(scene, { days: [MON] })]);
    for (const worker of workers) expect(await mailedTo(worker, scene)).toEqual(['Mødetid']);
  });

  test('is mailed when what stood in its way is gone, unless it has been confirmed on the page', async () => {
    const scene = await hired({}, { count: 4 });
    const silent = scene.worker;
    const [reader, blocker, suspended] = [await addHire(scene), await addHire(scene), await addHire(scene)].map(
      ({ worker }) => worker,
    );
    await Promise.all([
      chooseMails(silent, false),
      chooseMails(reader, false),
      block(blocker, scene.producer),
      suspend(suspended),
    ]);
    const { noticeId: id } = await post(scene);
    await service.ok('POST /api/notices/:id/seen', { as: reader, params: { id } });
    expect(await mailedTo(silent, scene)).toEqual([]);

    await Promise.all([chooseMails(silent, true, 2), chooseMails(reader, true, 2)]);
    expect([await mailedTo(silent, scene), await mailedTo(reader, scene)]).toEqual([['Mødetid'], []]);
    await suspend(suspended, false, 2);
    expect(await mailedTo(suspended, scene)).toEqual(['Mødetid']);
    await service.deliver('blocks.changed', { userId: blocker.id, blockedIds: [] }, at(blocker, 2));
    expect(await mailedTo(blocker, scene)).toEqual(['Mødetid']);
  });

  test('is not mailed past a block with an author who has left the production', async () => {
    const [scene, author, worker] = [await planned(), newUser(), newUser()];
    await addColleague(author, scene.producer, scene.id);
    await post({ ...scene, producer: author });
    await service.ok('DELETE /api/production/:id/managers/:userId', {
      as: scene.producer,
      params: { id: scene.id, userId: author.id },
    });
    await block(worker, author);
    await addHire(scene, {}, worker);
    expect(await mailedTo(worker, scene)).toEqual([]);
  });

  test('is mailed to a later hire only while it matters to them', async () => {
    const today = dayOf(service.deps.now());
    const [first, second, third] = [1, 3, 5].map((days) => addDays(today, days));
    const scene = await planned({ shootDays: [first, second, third] }, { count: 3 });
    await post(scene, { text: 'Før første dag' });
    await post(scene, { text: 'Første dag', days: [first] });
    await post(scene, { text: 'Første og tredje dag', days: [first, third] });
    service.travel(2 * DAY);
    await post(scene, { text: 'Før anden dag' });
    service.travel(DAY);

    const texts = async (days) => mailedTo((await addHire(scene, { days })).worker, scene);
    expect(await texts([first, second, third])).toEqual(['Første og tredje dag', 'Før anden dag']);
    expect(await texts([first, second])).toEqual(['Før anden dag']);
    expect(await texts([first])).toEqual([]);
    expect((await emittedAbout('notice.posted', scene.id))[0].writtenOn).toBe(today);
  });

  test('matters for a week on a production that has no days', async () => {
    const scene = await planned({ shootDays: undefined });
    await post(scene, { text: 'Gammel' });
    service.travel(5 * DAY);
    await post(scene, { text: 'Ny' });
    service.travel(4 * DAY);
    expect(await mailedTo((await addHire(scene)).worker, scene)).toEqual(['Ny']);
  });
});

test('whom a notice was sent to is in their own export only, and is erased with their choice', async () => {
  const scene = await hired();
  const { noticeId } = await post(scene);
  await chooseMails(scene.worker, false);
  const exportOf = async ({ id, email }) => (await service.ask('production/personal-data', { userId: id, email })).data;
  expect(await exportOf(scene.worker)).toMatchObject({ noticesMailed: [noticeId], wantsNoticeMails: false });
  expect(JSON.stringify((await exportOf(scene.producer)).noticesWritten)).not.toContain(scene.worker.id);

  await service.deliver('user.deleted', { userId: scene.worker.id, email: scene.worker.email });
  await chooseMails(scene.worker, true, 2);
  await expect.poll(() => remainsIn(service.db, [scene.worker.id])).toEqual([expect.stringMatching(/^tombstones/)]);
});

test('a notice for a day that has since moved is not mailed to the one who now has that date', async () => {
  const scene = await planned({ shootDays: [MON, TUE] });
  const { worker, applicationId: id } = await addHire(scene, { days: [MON] });
  await post(scene, { days: [TUE] });
  const movedDays = [
    { from: MON, to: TUE },
    { from: TUE, to: WED },
  ];
  await edit(scene, { shootDays: [TUE, WED], movedDays });
  await service.ok('POST /api/applications/:id/terms/answer', { as: worker, params: { id }, body: { accept: true } });
  expect([await mailedTo(worker, scene), await noticesOf(worker, scene)]).toMatchObject([[], [{ daysMoved: true }]]);
});
