import { newUser } from '@filmhold/service-kit/testing/keys';
import { scansDuring } from '@filmhold/service-kit/testing/scans';
import { DAY } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import {
  addColleague,
  admin,
  applied,
  apply,
  badge,
  decide,
  detail,
  listed,
  posting,
  publish,
  publishExternal,
  service,
  timePasses,
  uploaded,
} from '../../test/production.ts';
import { applyPendingChanges } from './pending-changes.ts';

async function tagsChangedBy(act) {
  const { now: since } = await service.ask('production/public-changes', {});
  await act();
  await applyPendingChanges(service.deps);
  return (await service.ask('production/public-changes', { since })).tags;
}
const changedBy = async (act) => (await tagsChangedBy(act)).filter((tag) => !tag.includes('|'));

test('a move changes the lists that it leaves and enters, and no other', async () => {
  const { producer: as, params } = await applied({ location: 'Fyn' });
  const tags = await tagsChangedBy(() =>
    service.ok('PUT /api/production/:id', { as, params, body: posting({ location: 'Sjælland' }) }),
  );
  const isChanged = async (location) => {
    const { headers } = await service.send('GET /api/productions', { query: { location, q: 'vinter' } });
    return tags.includes(decodeURIComponent(headers.get('x-filmhold-change-tag')));
  };
  expect(await Promise.all(['Fyn', 'Sjælland', '', 'Nordjylland'].map(isChanged))).toEqual([true, true, true, false]);
});

test('a gateway that is further behind than the change log goes is told to clear its cache', async () => {
  await publish();
  expect(
    await tagsChangedBy(() => publish().then(() => service.db.collection('public_changes').deleteMany({}))),
  ).toBeNull();
  const { now } = await service.ask('production/public-changes', {});
  for (const since of [
    { ...now, epoch: 'another' },
    { ...now, version: now.version + 1 },
  ]) {
    expect((await service.ask('production/public-changes', { since })).tags).toBeNull();
  }
});

test('each change that a visitor can see is told to the gateways, and no other', async () => {
  const { producer: as, productionId: id, params, applicationId } = await applied();
  const colleague = newUser();
  const privateChanges = [
    () => apply(newUser(), id),
    () => decide(as, applicationId, 'shortlisted'),
    () => addColleague(colleague, as, id),
  ];
  const suspend = (suspended, revision) => () =>
    service.deliver(
      'user.suspension-changed',
      { userId: as.id, suspended, reason: '' },
      { subject: { id: as.id, revision } },
    );
  const publicChanges = [
    () =>
      service.ok('PUT /api/production/:id', {
        as: colleague,
        params,
        body: posting({ img: uploaded(colleague, 'image').url }),
      }),
    () => service.deliver('user.deleted', { userId: colleague.id }),
    () => decide(as, applicationId, 'hired'),
    () => service.ok('PUT /api/production/:id/featured', { as: admin, params, body: { featuredStatus: true } }),
    suspend(true, 2),
    suspend(false, 3),
    () => service.ok('POST /api/production/:id/close', { as, params }),
    () => service.ok('POST /api/production/:id/reopen', { as, params }),
    () => service.ok('DELETE /api/production/:id', { as, params }),
  ];
  for (const act of privateChanges) expect(await changedBy(act), String(act)).toEqual([]);
  for (const act of publicChanges) expect(await changedBy(act), String(act)).toEqual([id]);

  const external = await publishExternal();
  expect(await changedBy(() => timePasses(30 * DAY))).toEqual([external]);
});

test('no hot query scans a collection', async () => {
  const { producer, worker, productionId, applicationId } = await applied();
  const scans = await scansDuring(service.db, async () => {
    await publish();
    for (const query of [
      {},
      { role: 'klipper', location: 'Fyn', paid: true },
      { q: 'vinter lys' },
      { q: 'klip', paid: true },
      { q: 'klipper', from: '2031-01-01' },
      { from: '2031-01-01' },
      { role: 'klipper', sort: 'shoot' },
    ])
      await listed(query);
    await service.ok('GET /api/featured-productions');
    for (const as of [undefined, worker, producer]) await detail(productionId, as);
    await apply(worker, productionId);
    await badge(producer);
    await service.ok('GET /api/profileproductions', { as: producer });
    await service.ok('GET /api/applications', { as: worker });
    await decide(producer, applicationId, 'hired');
    await service.runTimers();
  });
  // These are queues that are worked until they are empty.
  expect(scans.filter((scan) => !/^(?:announcements|deletions|notice_checks)/.test(scan))).toEqual([]);
  expect(
    await scansDuring(service.db, () => service.db.collection('productions').findOne({ title: 'Vinterlys' })),
  ).toContainEqual(expect.stringMatching(/^productions/));
});
