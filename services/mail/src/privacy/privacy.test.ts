import { newId } from '@filmhold/service-kit/database/connect';
import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { MINUTE } from '@filmhold/service-kit/time';
import { afterAll, expect, test } from 'vitest';
import { newAddress, newLink, onlyMailTo, startMail } from '../../test/mail.ts';
import { applicationTo, matchFor, type Member, productionOf, helpersFor } from '../../test/fixtures.ts';
import { startSmtpProxy } from '../../test/smtp-proxy.ts';

const smtp = await startSmtpProxy();
const mail = await startMail({ SMTP_URL: smtp.url });
afterAll(async () => {
  await mail.stop();
  await smtp.down();
});
const { join, inboxOf, travelWhenIdle } = helpersFor(mail);

const THEIR_WORDS = 'Ord fra den slettede';
const erase = ({ userId, email }: Member) => mail.deliver('user.deleted', { userId, email });

async function expectOnlyTombstone({ userId, email, account }: Member) {
  const remains = await remainsIn(mail.db, [userId, email, account.lname, THEIR_WORDS]);
  expect(remains).toEqual([`tombstones: {"_id":"${userId}"}`]);
}

/** Everything that mail can hold of one person. Four of the mails are due to `other` whatever happens. */
async function involve(person: Member, other: Member) {
  const { userId, account } = person;
  const [own, others] = [productionOf(person, other), productionOf(other, person)];
  const decided = { cause: 'decision', wasHired: false, decidedBy: person.person, message: THEIR_WORDS } as const;
  const invited = { ...own, expiresAt: new Date().toISOString() };
  await mail.deliver('user.registered', account);
  await mail.deliver('user.password-reset-requested', await newLink('hemmelig', account));
  await mail.deliver('user.suspension-changed', { userId, suspended: false, reason: THEIR_WORDS });
  await mail.deliver('alert.matched', matchFor(person));
  await mail.deliver('production.lapsed', own);
  await mail.deliver('production.colleague-invited', { ...invited, owner: person.person, email: other.email });
  await mail.deliver('conversation.left-unread', {
    ...own,
    conversationId: newId(),
    userId: other.userId,
    sender: person.person,
  });
  for (const application of [applicationTo(others, person), applicationTo(own)].flatMap((each) => [
    each,
    { ...each, applicationId: newId() },
  ])) {
    await mail.deliver('application.submitted', application);
  }
  await mail.deliver('application.decided', { ...applicationTo(others, person), ...decided, status: 'hired' });
  await mail.deliver('application.decided', { ...applicationTo(own, other), ...decided, status: 'hired' });

  await mail.deliver('application.decided', {
    ...applicationTo(own, other),
    status: 'declined',
    cause: 'deleted',
    wasHired: false,
  });
  await mail.deliver('application.decided', { ...applicationTo(own, other), ...decided, status: 'declined' });
  await mail.deliver('application.decided', { ...applicationTo(others, other), ...decided, status: 'hired' });
  await mail.deliver('application.withdrawn', { ...applicationTo(others, person), wasHired: true });
}

async function expectOnlyWhatIsDue(person: Member, other: Member) {
  await travelWhenIdle(10 * MINUTE);
  await mail.runTimers();
  const texts = (await inboxOf(other)).map(({ Text }) => Text);
  const due = [/En fra holdet har meldt fra/, /Du er hyret/, /Opslaget er taget ned/, /Valget faldt/];
  expect(texts).toHaveLength(due.length);
  for (const words of due) expect(texts).toContainEqual(expect.stringMatching(words));
  expect(texts.join()).not.toMatch(new RegExp(`${person.account.lname}|${THEIR_WORDS}`));
  expect(await inboxOf(person)).toEqual([]);
  await expectOnlyTombstone(person);
}

test(
  'erasure reaches unsent mail, and what others are due still leaves without the name',
  { timeout: MINUTE },
  async () => {
    const [person, other] = [await join(), await join()];
    await smtp.down();
    await involve(person, other);
    const { email } = person;
    await mail.ok('PUT /api/mail-choices', { as: person.identity, body: { reminders: false } });
    await mail.ok('POST /api/contact', { body: { name: person.person.name, email, message: THEIR_WORDS } });
    const invitation = { ...productionOf(other), owner: other.person, email, expiresAt: new Date().toISOString() };
    await mail.deliver('production.colleague-invited', invitation);

    await erase(person);
    await expectOnlyTombstone(person);
    await smtp.up();
    await expectOnlyWhatIsDue(person, other);
  },
);

test('late events bring nothing back', async () => {
  const [person, other] = [await join(), await join()];
  await erase(person);
  await involve(person, other);
  await expectOnlyWhatIsDue(person, other);
});

test('a mail that has left is logged without its address, subject or text', async () => {
  const [email, production] = [newAddress(), productionOf()];
  const { person } = await join();
  await mail.deliver('production.colleague-invited', {
    ...production,
    owner: person,
    email,
    expiresAt: new Date().toISOString(),
  });
  expect(await inboxOf({ email })).toHaveLength(1);
  expect(await remainsIn(mail.db, [email, production.productionId, person.name])).toEqual([]);
});

test('the export has the account, the choices and the mails, and no token', async () => {
  const member = await join();
  const { userId, email, account, identity } = member;
  await mail.deliver('alert.matched', matchFor(member));
  const token = (await onlyMailTo(email)).ListUnsubscribe.Links![0]!.split('/').at(-1)!;
  await inboxOf({ email });
  await mail.ok('PUT /api/mail-choices', { as: identity, body: { reminders: false } });
  smtp.replies.set(email, '451 Try later');
  const link = await newLink('hemmelig', account);
  await mail.deliver('user.password-reset-requested', link);

  const { data } = await mail.ask('mail/personal-data', { userId, email });
  expect(data).toMatchObject({
    recipient: { email, lname: account.lname },
    choices: { reminders: false, jobAlerts: true },
    mails: [{ kind: 'alert.matched', status: 'sent' }, { letter: { subject: 'Vælg en ny kode til Filmhold' } }],
  });
  for (const secret of [token, link.sealedToken]) expect(JSON.stringify(data)).not.toContain(secret);
});
