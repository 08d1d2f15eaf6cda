// Covers: mfe-productions, mfe-profile, production
import { TOTP } from 'otpauth';
import { expectAccessible, expectFitsPhone, PHONE } from '../support/page-checks.ts';
import { logIn, newAdmin, PASSWORD } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { databaseOf } from '../support/stores.ts';
import { expect, test } from '../support/test.ts';
import { button, field, link, LOGGED_IN, submit } from './parts.ts';

test('a second factor is set up on a phone, asked for at login, and turned off', async ({ page, user, openPage }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/profil/rediger');
  await link(page, 'Sikkerhed').click();
  async function begin() {
    await button(page, 'Slå til').click();
    await field(page, 'Din kode').fill(PASSWORD);
    await page.keyboard.press('Enter');
    return new URL((await link(page, 'Åbn i app').getAttribute('href'))!).searchParams.get('secret')!;
  }
  const secret = await begin();
  // As when the phone reloads the page while the app is in front.
  await page.reload();
  expect(await begin()).toBe(secret);
  await expectAccessible(page);
  await expectFitsPhone(page);
  const recoveryCodes = await page.getByRole('list', { name: 'Reservekoder' }).getByRole('listitem').allTextContents();
  const app = new TOTP({ secret });
  await submit(page, 'Slå totrinslogin til', { Engangskode: app.generate() });
  await expect(page.getByText('Du har 10 reservekoder tilbage')).toBeVisible();

  const elsewhere = await openPage();
  await elsewhere.goto('/profil/logind');
  await expect(field(elsewhere, 'Kode')).toBeVisible();
  await expect(field(elsewhere, 'Engangskode')).toHaveCount(0);
  await submit(elsewhere, 'Log ind', { Email: user.email, Kode: PASSWORD });
  await expect(field(elsewhere, 'Engangskode')).toBeFocused();
  await submit(elsewhere, 'Log ind', { Engangskode: app.generate({ timestamp: Date.now() + 30_000 }) });
  await expect(elsewhere.getByText(LOGGED_IN)).toBeVisible();

  await button(page, 'Slå fra').click();
  await field(page, 'Din kode').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await field(page, 'Engangskode').fill(recoveryCodes[0]!);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Totrinslogin er slået fra.')).toBeVisible();
  await logIn(user.email);
});

test('deleting an account with a second factor asks for a code', async ({ page, user }) => {
  const { secret, recoveryCodes } = await user.call('POST /api/account/second-factor/setup', {
    body: { password: PASSWORD },
  });
  await user.call('POST /api/account/second-factor', { body: { code: new TOTP({ secret }).generate() } });
  await page.goto('/profil/rediger');
  await button(page, 'Slet min profil').click();
  await field(page, 'Din kode').fill(PASSWORD);
  await button(page, 'Slet for altid').click();
  await field(page, 'Engangskode').fill(recoveryCodes[0]!);
  await button(page, 'Slet for altid').click();
  await expect(page).toHaveURL('/profil/slettet');
});

test('another login is seen and ended', async ({ page, user }) => {
  const other = await logIn(user.email);
  await page.goto('/profil/sikkerhed');
  const logins = page.getByRole('main').getByRole('listitem');
  await expect(logins).toHaveCount(2);
  await logins.filter({ hasText: 'sidst brugt' }).getByRole('button', { name: 'Log ud' }).click();
  await expect(logins).toHaveCount(1);
  await expect.poll(async () => (await other.call('GET /api/currentuser')).status).toBe(false);
  await button(page, 'Log ud').click();
  await expect(page).toHaveURL('/');
});

test('an admin sees twelve weeks of use', async ({ openPage }) => {
  const admin = await newAdmin();
  await publish(admin);
  await databaseOf('production')
    .collection('usage')
    .updateOne({}, { $set: { dueAt: new Date(0) } });
  const counted = async () => (await admin.call('GET /api/admin/usage')).positionsWithoutApplicant;
  await expect.poll(counted, { timeout: 30_000 }).toBeGreaterThan(0);
  const page = await openPage(admin);
  await page.goto('/admin');
  await page.getByRole('link', { name: 'Brug', exact: true }).click();
  await expect(page.getByRole('row')).toHaveCount(13);
  await expect(page.getByText(/^Åbne stillinger uden ansøger: [1-9]/)).toBeVisible();
  await expectAccessible(page);
});
