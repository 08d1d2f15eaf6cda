import { newId } from '@filmhold/service-kit/database/connect';
import { outboxOf } from '@filmhold/service-kit/events/outbox';
import { afterAll, expect, test } from 'vitest';
import { helpersFor, type Member, productionOf } from '../../test/fixtures.ts';
import { onlyMailTo, startMail } from '../../test/mail.ts';

const mail = await startMail();
afterAll(mail.stop);
const { join } = helpersFor(mail);

async function noticeTo({ userId, email }: Member, fields = {}) {
  const producer = await join();
  const notice = { noticeId: newId(), author: producer.person, text: 'Vi ses i morgen', userIds: [userId] };
  await mail.deliver('notice.posted', { ...productionOf(producer), ...notice, ...fields });
  return onlyMailTo(email);
}

const choose = ({ identity }: Member, body) => mail.ok('PUT /api/mail-choices', { as: identity, body });

/** Each published choice, as its revision and whether the mails are wanted. */
async function published({ userId }: Member) {
  const about = { 'event.type': 'notice-mails.chosen', 'event.data.userId': userId };
  const rows = await outboxOf(mail.db).find(about).sort({ _id: 1 }).toArray();
  return rows.map(({ event }) => [event.subject.revision, event.data.wanted]);
}

test('a notice’s mail names its days, and says when it was written if it comes late', async () => {
  const oneDay = await noticeTo(await join(), { days: ['2131-03-05'] });
  expect(oneDay.Subject).toMatch(/, 5\. mar\. 2131$/);
  expect(oneDay.Text).not.toContain('skrevet');
  const late = await noticeTo(await join(), { days: ['2131-03-05', '2131-03-20'], writtenOn: '2131-03-04' });
  expect(late.Text).toContain('Beskeden gælder 5. mar. og 20. mar. 2131.');
  expect(late.Text).toContain('skrevet 4. marts 2131');
});

test('each change of the choice is published with a rising revision, also one through a mail’s link', async () => {
  const worker = await join();
  const { ListUnsubscribe } = await noticeTo(worker);
  const params = { token: /unsubscribe\/(.+)/.exec(ListUnsubscribe.Links[0])[1] };
  await choose(worker, { crewNotices: true, reminders: false });
  await mail.ok('POST /api/unsubscribe/:token', { params });
  await choose(worker, { crewNotices: true });
  await choose(worker, { crewNotices: false });
  expect(await published(worker)).toEqual([
    [1, false],
    [2, true],
    [3, false],
  ]);
});

test('a migration publishes the choice of those who had turned the mails off', async () => {
  const [off, on, other] = await Promise.all([join(), join(), join()]);
  const stored = ({ userId }: Member, choice, wanted) => ({
    _id: `${userId}:${choice}`,
    userId,
    choice,
    wanted,
    token: newId(),
  });
  await mail.deps.subscriptions.insertMany([
    stored(off, 'crewNotices', false),
    stored(on, 'crewNotices', true),
    stored(other, 'offers', false),
  ]);
  await mail.rerunMigration('publish-notice-choices');
  expect(await Promise.all([off, on, other].map(published))).toEqual([[[1, false]], [], []]);
});
