import * as sitePages from '@filmhold/contracts/common/pages';
import * as messagingPages from '@filmhold/contracts/messaging/pages';
import * as pages from '@filmhold/contracts/production/pages';
import { newId } from '@filmhold/service-kit/database/connect';
import { afterAll, expect, test } from 'vitest';
import { atRevision, matchFor, newMember, productionOf, helpersFor } from '../test/fixtures.ts';
import { linkIn, newAddress, onlyMailTo, startMail } from '../test/mail.ts';

const mail = await startMail();
afterAll(mail.stop);
const { join, inboxOf } = helpersFor(mail);

const [id, productionTitle] = [newId(), 'Lys & <lyd>'];
// Late on the 27th in UTC, and the 28th in Copenhagen.
const night = '2027-03-27T23:30:00.000Z';
const owner = newMember().person;
const newReport = (reporterEmail = newAddress()) => ({
  reportId: newId(),
  productionId: id,
  productionTitle,
  ownerId: owner.userId,
  reporterEmail,
});

test.each([
  ['production.answers-overdue', { waiting: 3 }, '3 ansøgere venter', pages.applicants(id)],
  ['production.confirmation-requested', { closesAt: night }, 'den 28. marts 2027', pages.ownProductions],
  ['production.lapsed', {}, 'genåbne', pages.ownProductions],
  ['production.removed', { reason: 'Kræver betaling' }, '> Kræver betaling', sitePages.contact],
  ['production.colleague-invited', { owner, expiresAt: night }, owner.name, pages.invitation(id)],
  ['conversation.left-unread', { conversationId: id, sender: owner }, owner.name, messagingPages.conversation(id)],
  ['report.decided', { action: 'remove', reason: 'Fup' }, 'er fjernet', sitePages.contact],
  ['report.decided', { action: 'dismiss', reason: 'Alt er i orden' }, '> Alt er i orden', sitePages.contact],
] as const)('%s names the production, says what happened and links on', async (type, facts, words, path) => {
  const member = await join();
  const { userId, email } = member;
  await mail.deliver(type, { ...productionOf(member), ...newReport(email), userId, email, ...facts } as never);
  const received = await onlyMailTo(email);
  expect(received.Subject).toContain(productionTitle);
  expect(received.Text).toContain(words);
  expect(received.HTML).not.toContain('<lyd>');
  const { pathname, search } = linkIn(received);
  expect(pathname + search).toBe(path);
});

test('a daily alert lists each production with its link, pay and deadline, and counts the rest', async () => {
  const member = await join();
  const productions = ['Høstnat', productionTitle].flatMap((title) => matchFor(member, title).productions);
  await mail.deliver('alert.matched', { userId: member.userId, frequency: 'daily', productions, more: 3 });
  const { Subject, Text, HTML } = await onlyMailTo(member.email);
  expect(Subject).toBe('5 nye opslag, blandt andet Fotograf til Høstnat');
  expect(Text).toMatch(/Høstnat\s+Fotograf: 3\.500 kr\. pr\. dag\s+Fyn · Søg senest 28\. marts 2027[^]*3 mere/);
  expect(HTML).toContain('Lys &amp; &lt;lyd&gt;</a>');
  for (const { productionId } of productions) {
    for (const part of [Text, HTML]) expect(part).toContain(pages.production(productionId));
  }
});

test("a report is acknowledged, and reaches every verified admin, or the site's inbox while there is none", async () => {
  const unverified = newMember(true);
  await mail.deliver('user.registered', unverified.account);
  const report = newReport();
  await mail.deliver('report.submitted', report);
  expect((await onlyMailTo(report.reporterEmail)).Subject).toContain(productionTitle);

  const admins = [await join(true), await join(true)];
  await mail.deliver('report.submitted', newReport());
  expect(await inboxOf(unverified)).toEqual([]);
  for (const email of [...admins.map((admin) => admin.email), mail.deps.settings.CONTACT_EMAIL]) {
    expect(linkIn(await onlyMailTo(email)).pathname).toBe(pages.adminReports);
  }
});

test('the old address hears of a change without learning the new one, which gets the next mail', async () => {
  const member = await join();
  const email = newAddress();
  await mail.deliver('user.email-changed', { ...member.account, email, previousEmail: member.email }, atRevision(2));
  await mail.deliver('alert.matched', matchFor(member));
  const { Subject, Text } = await onlyMailTo(member.email);
  expect(Subject).toBe('Din email på Filmhold er ændret');
  expect(Text).not.toContain(email);
  expect((await onlyMailTo(email)).Subject).toBe('Nyt opslag: Fotograf til Vinterlys');
});
