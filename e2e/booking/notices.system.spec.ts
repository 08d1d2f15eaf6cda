// Covers: mfe-productions, production, upload, mail
import { readFileSync } from 'node:fs';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { inbox, mailWith } from '../support/mail.ts';
import { expectFitsPhone, PHONE } from '../support/page-checks.ts';
import { button, field, link } from '../support/parts.ts';
import { admin, newUser } from '../support/people.ts';
import { publish, samplePath } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { hireFor, nextMonth } from './parts.ts';

const days = [3, 4].map(nextMonth);
const shoot = { shootDays: days, positions: [{ role: 'fotograf', count: 5 }] };

test('a producer is shown whom a notice misses, before and after sending', async ({ page, user }) => {
  const { id, path } = await publish(user, shoot);
  const [alma, bo, cille] = await Promise.all(
    ['Alma', 'Bo', 'Cille'].map((fname) => newUser({ fname, lname: 'Test' })),
  );
  for (const worker of [alma, bo, cille]) await hireFor(user, id, worker);
  const byPhone = { role: 'fotograf', name: 'Dan Test', contactinfo: '20 00 00 04', days: [days[0]] };
  await user.call('POST /api/production/:id/crew', { params: { id }, body: byPhone });
  await bo.call('PUT /api/mail-choices', { body: { crewNotices: false } });
  const suspension = { params: { id: cille.id }, body: { suspended: true, reason: 'Spam' } };
  await (await admin()).call('PUT /api/admin/users/:id/suspension', suspension);
  const crew = async () => (await user.call('GET /api/production/:id/crew', { params: { id } })).crew;
  await expect.poll(async () => (await crew()).filter(({ noticeObstacle }) => noticeObstacle)).toHaveLength(3);

  await page.setViewportSize(PHONE);
  await page.goto(`${path}/hold`);
  await button(page, 'Skriv til holdet').click();
  const dialog = page.getByRole('dialog');
  await field(page, 'Besked').fill('Mødetid 06.30');
  await expect(dialog).toContainText('Sendes til 1 på holdet. Bo Test, Cille Test og Dan Test får den ikke');
  await dialog.getByText('Se kontaktinformation').click();
  await expect(dialog.getByRole('listitem', { name: 'Bo Test' })).toContainText('Har slået mails til holdet fra');
  await expect(dialog.getByRole('listitem', { name: 'Cille Test' })).toContainText('Kan ikke kontaktes');
  await expectFitsPhone(page);
  await field(page, 'Til hele holdet').uncheck();
  await dialog.getByRole('checkbox').last().check();
  await expect(dialog).toContainText('Sendes til 1 på holdet. Bo Test og Cille Test får den ikke');

  await button(page, 'Send til holdet').click();
  await expect(page.getByRole('status').filter({ hasText: 'sendt til 1 på holdet' })).toContainText(
    'Bo Test og Cille Test',
  );
  await expect(page.getByRole('article')).toContainText('Ikke sendt til: Bo Test og Cille Test');
  await mailWith(alma.email, `Beskeden gælder ${describeDays([days[1]])}`);
  expect((await inbox(bo.email)).filter(({ Text }) => Text.includes('Mødetid'))).toEqual([]);

  await bo.call('PUT /api/mail-choices', { body: { crewNotices: true } });
  await mailWith(bo.email, 'Mødetid 06.30');
  await expect(page.getByRole('article')).toContainText('Ikke sendt til: Cille Test');
});

test('a spreadsheet and an iPhone’s photo reach someone who is hired afterwards', async ({ page, user, openPage }) => {
  const [{ id, path }, worker] = await Promise.all([publish(user, shoot), newUser()]);
  await hireFor(user, id, await newUser());
  await page.goto(`${path}/hold`);
  for (const name of ['call-sheet.xlsx', 'heic-named-as.jpeg'] as const) {
    await button(page, 'Skriv til holdet').click();
    await field(page, 'Besked').fill('Dagens call sheet');
    await field(page, 'Call sheet').setInputFiles(samplePath(name));
    await button(page, 'Send til holdet').click();
    await expect(link(page, name)).toBeVisible();
  }

  await hireFor(user, id, worker);
  await Promise.all(['call-sheet.xlsx', 'heic-named-as.jpeg'].map((name) => mailWith(worker.email, name)));
  const phone = await openPage(worker);
  await phone.goto(`${path}/hold`);
  const sheet = await phone.request.get((await link(phone, 'call-sheet.xlsx').getAttribute('href'))!);
  expect(await sheet.body()).toEqual(readFileSync(samplePath('call-sheet.xlsx')));
  await phone.goto((await link(phone, 'heic-named-as.jpeg').getAttribute('href'))!);
  await expect(phone.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
});
