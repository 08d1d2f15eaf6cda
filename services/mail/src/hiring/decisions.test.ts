import { randomUUID } from 'node:crypto';
import * as pages from '@filmhold/contracts/production/pages';
import { afterAll, expect, test } from 'vitest';
import { linkIn, newAddress, onlyMailTo, startMail } from '../../test/mail.ts';
import { applicationTo, atRevision, newMember, productionOf, helpersFor } from '../../test/fixtures.ts';

const mail = await startMail();
afterAll(mail.stop);
const { join, inboxOf } = helpersFor(mail);
const owner = await join();

function applied(worker) {
  const application = applicationTo(productionOf(owner), worker);
  const decide = (decision, envelope = {}) =>
    mail.deliver('application.decided', { ...application, cause: 'decision', wasHired: false, ...decision }, envelope);
  return { ...application, decide };
}

test('a hire comes once, with the greeting and the shoot days, and cannot be unsubscribed from', async () => {
  const worker = await join();
  const { decide, productionTitle } = applied(worker);
  const calendar = 'BEGIN:VCALENDAR\r\nSUMMARY:Færgen\r\nEND:VCALENDAR';
  const hire = { status: 'hired', calendar, decidedBy: owner.person, message: 'Vi glæder os <3' };
  const envelope = { id: randomUUID() };
  await decide(hire, envelope);
  await decide(hire, envelope);

  const [received, ...more] = await inboxOf(worker);
  expect(more).toEqual([]);
  expect(received).toMatchObject({
    Subject: `Du er hyret til ${productionTitle}`,
    Attachments: [{ FileName: 'optagelser.ics', ContentType: 'text/calendar' }],
    ListUnsubscribe: { HeaderPost: '' },
  });
  const { ID, HTML, Attachments } = received!;
  expect(HTML).toContain('Vi glæder os &lt;3');
  const file = await fetch(`${process.env.MAILPIT_URL}/api/v1/message/${ID}/part/${Attachments[0]!.PartID}`);
  expect(await file.text()).toBe(calendar);
});

test.each([
  [{ status: 'hired' }, /kan aftale resten\.\s+Se dine/],
  [{ status: 'declined' }, /Valget faldt desværre ikke på dig/],
  [{ status: 'declined', cause: 'closed' }, /Stillingen er nu lukket/],
  [{ status: 'declined', cause: 'unanswered' }, /i to uger/],
  [{ status: 'declined', cause: 'deleted' }, /Opslaget er taget ned/],
  [{ status: 'declined', cause: 'deleted', wasHired: true }, /Du var hyret .* taget ned/],
  [{ status: 'declined', wasHired: true }, /ikke længere hyret .*\s+Se andre opslag/],
  [{ status: 'received', wasHired: true }, /ikke længere hyret .*\s+Din ansøgning gælder stadig/],
])('%j is told in its own words', async (decision, words) => {
  const worker = await join();
  const { decide, productionTitle } = applied(worker);
  await decide(decision);
  const { Subject, Text, Attachments } = await onlyMailTo(worker.email);
  expect(Subject).toContain(productionTitle);
  expect(Text).toMatch(words);
  expect(Attachments).toEqual([]);
});

test('a decision that comes after a newer one is not mailed, and neither is a decline that is taken back', async () => {
  const worker = await join();
  const { decide } = applied(worker);
  await decide({ status: 'received' }, atRevision(2));
  await decide({ status: 'hired' }, atRevision(4));
  await decide({ status: 'declined' }, atRevision(3));
  expect(await inboxOf(worker)).toMatchObject([{ Subject: expect.stringContaining('Du er hyret') }]);
});

test('no one is left believing in a hire whose undoing was overtaken', async () => {
  const worker = await join();
  const { decide } = applied(worker);
  await decide({ status: 'hired' }, atRevision(2));
  await decide({ status: 'received' }, atRevision(4));
  await decide({ status: 'declined', wasHired: true }, atRevision(3));
  const texts = (await inboxOf(worker)).map(({ Text }) => Text);
  expect(texts).toHaveLength(2);
  expect(texts).toContainEqual(expect.stringContaining('Din ansøgning gælder stadig'));
});

test('a mail waits for its account, and goes to the newest address', async () => {
  const worker = newMember();
  await applied(worker).decide({ status: 'hired' });
  await expect.poll(() => mail.deps.sendLog.findOne({ userId: worker.userId })).toMatchObject({ status: 'waiting' });
  const email = newAddress();
  await mail.deliver('user.updated', { ...worker.account, email }, atRevision(2));
  await mail.deliver('user.registered', worker.account);
  expect((await onlyMailTo(email)).Subject).toContain('Du er hyret');
  expect(await inboxOf(worker)).toEqual([]);
});

test('every manager hears of a drop-out whatever they have turned off, and the late hire is not mailed', async () => {
  const [worker, ...managers] = [await join(), await join(), await join()];
  const off = { newApplications: false, unreadMessages: false, jobAlerts: false, reminders: false };
  await mail.ok('PUT /api/mail-choices', { as: managers[0].identity, body: off });
  const application = applicationTo(productionOf(...managers), worker);
  await mail.deliver('application.withdrawn', { ...application, wasHired: true }, atRevision(3));
  const hire = { status: 'hired', cause: 'decision', wasHired: false } as const;
  await mail.deliver('application.decided', { ...application, ...hire }, atRevision(2));

  for (const { email } of managers) {
    const received = await onlyMailTo(email);
    expect(received.Text).toContain(`${worker.person.name} har meldt fra som Fotograf`);
    expect(linkIn(received).pathname).toBe(pages.applicants(application.productionId));
  }
  expect(await inboxOf(worker)).toEqual([]);
});

test('a decline that ends an offer speaks of the offer, and not of an application', async () => {
  const worker = await join();
  await applied(worker).decide({ status: 'declined', hadOffer: true });
  const [received] = await inboxOf(worker);
  expect(received?.Text).toMatch(/Tilbuddet som .* gælder ikke længere/s);
  expect(`${received?.Subject} ${received?.Text}`).not.toMatch(/søgte|din ansøgning/i);
});
