import { newId } from '@filmhold/service-kit/database/connect';
import { afterAll, expect, test } from 'vitest';
import { helpersFor } from '../../test/fixtures.ts';
import { newAddress, onlyMailTo, startMail } from '../../test/mail.ts';

const mail = await startMail();
afterAll(mail.stop);
const { join, inboxOf } = helpersFor(mail);

test('a removed profile gives its owner and the reporter the reason, and the reporter no name', async () => {
  const [owner, reporterEmail, reason] = [await join(), newAddress(), 'Billedet er <en andens>.'];
  const { person } = owner;
  await mail.deliver('profile.removed', { userId: person.userId, reason });
  await mail.deliver('profile.report-decided', {
    reportId: newId(),
    userId: person.userId,
    reporterEmail,
    action: 'remove',
    reason,
  });
  const [[toOwner], toReporter] = [await inboxOf(owner), await onlyMailTo(reporterEmail)];
  expect(toOwner.Subject).toBe('Din profilside på Filmhold er fjernet');
  expect(toReporter.Text).toContain(reason);
  expect(toReporter.Text).not.toContain(person.name);
});

test.each([
  ['profile.report-decided', { userId: newId() }],
  ['report.decided', { productionId: newId(), productionTitle: 'Vinterlys', ownerId: newId() }],
] as const)('a dismissal in %s does not promise that the page is still there', async (type, about) => {
  const reporterEmail = newAddress();
  await mail.deliver(type, { ...about, reportId: newId(), reporterEmail, action: 'dismiss', reason: 'Intet galt' });
  const { Text } = await onlyMailTo(reporterEmail);
  expect(Text).toMatch(/^Vi griber ikke ind[^]*> Intet galt/);
  expect(Text).not.toContain('stående');
});
