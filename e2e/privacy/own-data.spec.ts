// Covers: mfe-profile, mfe-messages, production, messaging, upload, mail
import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { composeBox, messages, pathOf, rows, write } from '../messages/parts.ts';
import { signIn } from '../support/client.ts';
import { expectAccessible, expectFitsPhone, refuse } from '../support/page-checks.ts';
import { button, dropRequests, field } from '../support/parts.ts';
import { logIn, newUser, PASSWORD } from '../support/people.ts';
import { apply, conversing, publish, samplePath, uploadResume } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

const EXPORT = '**/api/account/export';

test('the export is a ZIP, a failure stays in the page, and an old login gives its password', async ({
  page,
  user,
}) => {
  const { id } = await publish(await newUser());
  await apply(user, id, { message: 'Jeg har eget lys.', resume: await uploadResume(user) });
  await page.goto('/profil/rediger');

  await refuse(page, EXPORT, { message: 'Prøv igen om lidt.' });
  await button(page, 'Hent mine data').click();
  await expect(page.getByRole('alert')).toHaveText('Kunne ikke hente dine data. Prøv igen om lidt.');
  await dropRequests(page, EXPORT);
  await button(page, 'Hent mine data').click();
  await expect(page.getByRole('alert')).toHaveText('Kunne ikke hente dine data.');

  // The service's answer to a login over 15 minutes old, which its own tests cover.
  await refuse(page, EXPORT, { status: 403, code: 'reauth_required' });
  await button(page, 'Hent mine data').click();
  await field(page, 'Din kode').fill('forkert');
  await page.unrouteAll();
  await button(page, 'Bekræft og hent').click();
  await expect(field(page, 'Din kode')).toHaveAccessibleDescription('Koden er forkert.');
  await expectAccessible(page);
  await field(page, 'Din kode').fill(PASSWORD);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Bekræft og hent').click()]);

  expect(download.suggestedFilename()).toBe('filmhold-mine-data.zip');
  const files = Object.entries(unzipSync(await readFile(await download.path())));
  const json = files.flatMap(([name, bytes]) => (name.endsWith('.json') ? strFromU8(bytes) : [])).join('');
  for (const text of [user.email, 'Jeg har eget lys.']) expect(json).toContain(text);
  const [, resume] = files.find(([name]) => name.endsWith('cv.pdf'))!;
  expect(Buffer.from(resume)).toEqual(await readFile(samplePath('cv.pdf')));
  await expect(page.getByRole('status')).toContainText('Dine data er hentet.');
});

test(
  'a deleted account is gone from the site, and from the thread that the other has open',
  { tag: '@system' },
  async ({ page, openPage }) => {
    const { producer, worker, production, conversationId } = await conversing('Mit nummer er 20 30 40 50.');
    await write(worker, conversationId, 'Jeg ringer.');
    await write(producer, conversationId, 'Efter klokken ti.');
    const theirs = await openPage(worker);
    await theirs.goto(pathOf(conversationId));
    await expect(messages(theirs)).toHaveCount(3);

    await signIn(page, producer);
    await page.goto(pathOf(conversationId));
    await composeBox(page).fill('En kladde');
    await page.goto('/profil/rediger');
    await button(page, 'Slet min profil').click();
    await field(page, 'Din kode').fill('forkert');
    await button(page, 'Slet for altid').click();
    await expect(field(page, 'Din kode')).toHaveAccessibleDescription('Koden er forkert.');
    await expectAccessible(page);
    await expectFitsPhone(page);
    await field(page, 'Din kode').fill(PASSWORD);
    await button(page, 'Slet for altid').click();

    await expect(page.getByRole('heading', { name: 'Din profil er slettet' })).toBeFocused();
    await expect(page.getByRole('link', { name: 'Login' })).toBeVisible();
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
    await expectAccessible(page);
    await expect(logIn(producer.email)).rejects.toThrow('401');
    await expect.poll(async () => (await page.request.get(`/api/production/${production.id}`)).status()).toBe(404);

    await expect(theirs.getByRole('heading', { name: 'Ukendt bruger' })).toBeVisible();
    await expect(messages(theirs)).toContainText(['Beskeden er slettet', 'Jeg ringer.', 'Beskeden er slettet']);
    await expect(rows(theirs)).toContainText('Beskeden er slettet');
    await expect(theirs.getByRole('main')).not.toContainText(producer.lname);
    await expect(composeBox(theirs)).toBeHidden();
    await expectAccessible(theirs);
  },
);
