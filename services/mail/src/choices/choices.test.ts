import * as pages from '@filmhold/contracts/mail/pages';
import { newId } from '@filmhold/service-kit/database/connect';
import { TEST_PUBLIC_URL } from '@filmhold/service-kit/testing/test-service';
import { MINUTE } from '@filmhold/service-kit/time';
import { afterAll, expect, test, vi } from 'vitest';
import {
  applicationTo,
  atRevision,
  helpersFor,
  matchFor,
  type Member,
  newMember,
  productionOf,
} from '../../test/fixtures.ts';
import { onlyMailTo, startMail } from '../../test/mail.ts';

const mail = await startMail();
afterAll(mail.stop);
const { join, inboxOf } = helpersFor(mail);

const UNSUBSCRIBE = 'POST /api/unsubscribe/:token';
const ALL = { newApplications: true, unreadMessages: true, jobAlerts: true, reminders: true };
const choicesOf = async ({ identity }: Member) => (await mail.ok('GET /api/mail-choices', { as: identity })).choices;

const cause = {
  newApplications: (member: Member) => mail.deliver('application.submitted', applicationTo(productionOf(member))),
  jobAlerts: (member: Member) => mail.deliver('alert.matched', matchFor(member)),
  reminders: (member: Member) => mail.deliver('production.answers-overdue', { ...productionOf(member), waiting: 1 }),
  unreadMessages: ({ userId }: Member) =>
    mail.deliver('conversation.left-unread', {
      conversationId: newId(),
      userId,
      sender: newMember().person,
      productionTitle: 'Vinterlys',
    }),
};

async function tokenIn({ email }: Member) {
  const { ListUnsubscribe, Text, HTML } = await onlyMailTo(email);
  const token = ListUnsubscribe.Links![0]!.replace(`${TEST_PUBLIC_URL}/api/unsubscribe/`, '');
  expect(token).toMatch(/^[\w-]{32}$/);
  expect(ListUnsubscribe.HeaderPost).toBe('List-Unsubscribe=One-Click');
  for (const part of [Text, HTML]) expect(part).toContain(TEST_PUBLIC_URL + pages.unsubscribe(token));
  return token;
}

test.each(Object.keys(cause))('one click stops %s and nothing else, and the page turns it on again', async (choice) => {
  const member = await join();
  await cause[choice](member);
  const params = { token: await tokenIn(member) };
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  expect(await mail.ok(UNSUBSCRIBE, { params, headers, body: 'List-Unsubscribe=One-Click' })).toMatchObject({ choice });
  await mail.ok(UNSUBSCRIBE, { params });
  expect(await choicesOf(member)).toEqual({ ...ALL, [choice]: false });
  await cause[choice](member);
  expect(await inboxOf(member)).toHaveLength(1);

  await mail.ok('PUT /api/mail-choices', { as: member.identity, body: { [choice]: true } });
  await cause[choice](member);
  expect(await inboxOf(member)).toHaveLength(2);
});

test('opening the link changes nothing, and its token is not logged', async () => {
  const member = await join();
  await cause.jobAlerts(member);
  const token = await tokenIn(member);
  const logged = vi.spyOn(mail.deps.log, 'info');
  const { status, headers } = await fetch(`${mail.url}/api/unsubscribe/${token}`, { redirect: 'manual' });
  expect([status, headers.get('location')]).toEqual([303, pages.unsubscribe(token)]);
  expect(await choicesOf(member)).toEqual(ALL);
  expect(JSON.stringify(logged.mock.calls)).toContain('"/api/unsubscribe/:token"');
  expect(JSON.stringify(logged.mock.calls)).not.toContain(token);
  expect(await mail.refused(UNSUBSCRIBE, { params: { token: token.slice(1) } })).toMatchObject({ status: 404 });
});

test('a choice that is left out stays, and a bad one is refused', async () => {
  const { identity: as } = newMember();
  await mail.ok('PUT /api/mail-choices', { as, body: { reminders: false } });
  const { choices } = await mail.ok('PUT /api/mail-choices', { as, body: { jobAlerts: false } });
  expect(choices).toEqual({ ...ALL, reminders: false, jobAlerts: false });
  expect(await mail.refused('PUT /api/mail-choices', { as, body: { jobAlerts: 'nej' } })).toMatchObject({
    status: 400,
  });
  expect(await mail.refused('GET /api/mail-choices')).toMatchObject({ status: 401 });
});

test('a new alert turns job alerts on again, unless the unsubscribe is newer', async () => {
  const member = await join();
  const created = { alertId: newId(), userId: member.userId };
  await cause.jobAlerts(member);
  const token = await tokenIn(member);
  const occurredAt = mail.deps.now().toISOString();
  mail.travel(MINUTE);
  await mail.ok(UNSUBSCRIBE, { params: { token } });
  await mail.deliver('alert.created', created, { occurredAt });
  expect(await choicesOf(member)).toMatchObject({ jobAlerts: false });
  mail.travel(MINUTE);
  await mail.deliver('alert.created', created);
  expect(await choicesOf(member)).toEqual(ALL);
});

const stopsBy = async ({ userId }: Member) =>
  (await mail.emitted('alert.stopped')).filter((stop) => stop.userId === userId);

test("an alert's mail names its search, and its link stops that alert alone", async () => {
  const [member, alertId] = [await join(), newId()];
  await mail.deliver('alert.matched', { ...matchFor(member), alerts: [{ alertId, search: 'Klipper · Fyn' }] });
  const { Text, ListUnsubscribe } = await onlyMailTo(member.email);
  expect(Text).toContain('Din jobagent „Klipper · Fyn“ har fundet');
  const token = ListUnsubscribe.Links![0]!.split('/').at(-1)!;
  expect(await mail.refused(UNSUBSCRIBE, { params: { token: `${token}.x` } })).toMatchObject({ status: 404 });
  await mail.ok(UNSUBSCRIBE, { params: { token } });
  expect([await stopsBy(member), await choicesOf(member)]).toMatchObject([[{ alertIds: [alertId] }], ALL]);
});

test('a new alert does not start the alerts that were silenced before it', async () => {
  const member = await join();
  await mail.ok('PUT /api/mail-choices', { as: member.identity, body: { jobAlerts: false } });
  mail.travel(MINUTE);
  await mail.deliver('alert.created', { alertId: newId(), userId: member.userId });
  const [stop] = await stopsBy(member);
  expect(stop!.alertIds).toBeUndefined();
  expect(mail.deps.now().getTime() - Date.parse(stop!.stoppedAt)).toBeGreaterThanOrEqual(MINUTE);
});

test('someone who is suspended gets the reason and no optional mail, until they are restored', async () => {
  const member = await join();
  const change = (suspended: boolean, reason: string, revision: number) =>
    mail.deliver('user.suspension-changed', { userId: member.userId, suspended, reason }, atRevision(revision));
  await change(true, 'Spam i beskeder', 2);
  for (const choice of Object.keys(cause)) await cause[choice](member);
  expect(await inboxOf(member)).toMatchObject([{ Text: expect.stringMatching(/suspenderet[^]*> Spam i beskeder/) }]);

  await change(false, 'En misforståelse', 5);
  await change(true, 'Kom for sent', 4);
  await cause.jobAlerts(member);
  const texts = (await inboxOf(member)).map(({ Text }) => Text);
  expect(texts).toHaveLength(3);
  expect(texts).toContainEqual(expect.stringMatching(/Velkommen tilbage[^]*> En misforståelse/));
});
