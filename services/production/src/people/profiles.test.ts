import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { block, statusFor } from '../../test/booking.ts';
import { idsIn, saveProfile, sees, suspend, withProfile } from '../../test/people.ts';
import { admin, apply, publish, service, uploaded } from '../../test/production.ts';
import { responseText, SPECIAL_CHARACTERS } from '../../test/seo.ts';

const reporter = { reason: 'Ikke hans showreel', name: 'Test Anmelder', email: 'anmelder@example.org' };

test('an omitted field stays, null clears, and typed text is tidied', async () => {
  const user = await withProfile({ town: ' Ribe ', kit: 'Varevogn', links: ['www.example.org/reel', ''] });
  expect(await saveProfile(user, { kit: null, roles: ['Klipper', 'klipper'] })).toMatchObject({
    town: 'Ribe',
    kit: null,
    roles: ['klipper'],
    links: ['https://www.example.org/reel'],
  });
});

test.each([
  [{ roles: [] }, 'Vælg mindst ét fag'],
  [{ links: ['javascript:alert(1)'] }, 'Linket ser ikke rigtigt ud'],
  [{ ownCredits: [{ title: 'Film', role: 'Grip', year: '24' }] }, 'fire cifre'],
  [{ img: uploaded(newUser(), 'image').url }, 'illede'],
])('%j is refused with its cause', async (body, cause) => {
  expect((await service.refused('PUT /api/crew-profile', { as: await withProfile(), body })).message).toContain(cause);
});

test.each([
  ['public', [true, true, true]],
  ['members', [false, true, true]],
  ['private', [false, false, true]],
])('a %s profile, for a visitor, a member and a manager applied to', async (visibility, expected) => {
  const [user, manager] = [await withProfile({ visibility }), newUser()];
  await apply(user, await publish(manager));
  expect(await Promise.all([undefined, newUser(), manager].map((as) => sees(as, user)))).toEqual(expected);
  expect([
    (await responseText('GET /sitemap.xml')).includes(user.id),
    (await service.ok('GET /api/pages/person/:id', { params: { id: user.id } })).page !== null,
    (await service.send('GET /api/people/:id/card.png', { params: { id: user.id } })).ok,
  ]).toEqual(Array(3).fill(expected[0]));
});

test('a block in either direction, and a suspension while it lasts, hide a person', async () => {
  const query = { role: 'colorist' };
  const [user, blocker, blocked] = [await withProfile({ roles: ['colorist'] }), newUser(), newUser()];
  await Promise.all([block(blocker, user), block(user, blocked)]);
  const seenBy = async (as) => [await sees(as, user), (await idsIn(as, query)).length];
  expect([await seenBy(blocker), await seenBy(blocked), await seenBy(newUser())]).toEqual([
    [false, 0],
    [false, 0],
    [true, 1],
  ]);
  await suspend(user);
  await saveProfile(user, { town: 'Ribe' });
  expect(await seenBy(newUser())).toEqual([false, 0]);
  await suspend(user, false, 3);
  expect(await seenBy(undefined)).toEqual([true, 1]);
});

test('a member, but no visitor, is told that a person cannot be made an offer', async () => {
  const [refuser, reported] = [await withProfile(), await withProfile()];
  const unreachable = async (as, { id }) =>
    (await service.ok('GET /api/people/:id', { as, params: { id } })).unreachable;
  await service.ok('PUT /api/offer-choice', { as: refuser, body: { refusesOffers: true } });
  await service.ok('POST /api/people/:id/reports', { params: { id: reported.id }, body: reporter });
  expect([await unreachable(newUser(), refuser), await unreachable(undefined, refuser)]).toEqual([true, undefined]);
  expect(await unreachable(admin, reported)).toBeUndefined();
  await suspend(reported);
  expect(await unreachable(admin, reported)).toBe(true);
});

test("a public profile's head has its title and Person data, and its card can be drawn from any name", async () => {
  const user = await withProfile({ town: 'Ribe', bio: SPECIAL_CHARACTERS }, newUser({ lname: '<&> 🎬' }));
  const params = { id: user.id };
  expect((await service.ok('GET /api/pages/person/:id', { params })).page).toMatchObject({
    title: `${user.fname} <&> 🎬, Fotograf`,
    structuredData: { '@type': 'Person', jobTitle: ['Fotograf'], address: { addressLocality: 'Ribe' } },
  });
  expect((await service.send('GET /api/people/:id/card.png', { params })).headers.get('content-type')).toBe(
    'image/png',
  );
});

test('an admin who upholds one report removes the profile and settles the others, once', async () => {
  const user = await withProfile();
  const report = async () =>
    (await service.ok('POST /api/people/:id/reports', { params: { id: user.id }, body: reporter })).reportId;
  const ids = [await report(), await report()];
  const decide = (id) =>
    statusFor('POST /api/admin/profile-reports/:id/decision', {
      as: admin,
      params: { id },
      body: { action: 'remove', reason: 'Kopi' },
    });
  expect([await decide(ids[0]), await decide(ids[1]), await sees(user, user)]).toEqual([200, 409, false]);
  expect(await service.emitted('profile.removed')).toEqual([{ userId: user.id, reason: 'Kopi' }]);
  expect((await service.emitted('profile.report-decided')).map(({ reportId }) => reportId).toSorted()).toEqual(
    ids.toSorted(),
  );
});

test('a profile is exported and erased with its account, and its files are in use until then', async () => {
  const user = newUser({ lname: 'Glemsom' });
  const [img, resume] = [uploaded(user, 'image'), uploaded(user, 'resume')];
  await withProfile({ bio: 'Glemsom tekst', img: img.url, resume: resume.url }, user);
  await service.ok('POST /api/people/:id/reports', { params: { id: user.id }, body: reporter });
  const inUse = async () => (await service.ask('production/files-in-use', { fileIds: [img.id, resume.id] })).inUse;
  const account = { userId: user.id, email: user.email };
  expect(await inUse()).toHaveLength(2);
  expect(JSON.stringify(await service.ask('production/personal-data', account))).toContain('Glemsom tekst');
  await service.deliver('user.deleted', account);
  await expect.poll(() => remainsIn(service.db, ['Glemsom'])).toEqual([]);
  expect(await inUse()).toEqual([]);
});
