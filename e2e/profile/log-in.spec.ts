// Covers: mfe-productions, mfe-profile, production, mail
import { stopClock } from '../support/clock.ts';
import { inbox, mailedLink } from '../support/mail.ts';
import { expectAccessible, refuse } from '../support/page-checks.ts';
import { newUser, PASSWORD, signUp } from '../support/people.ts';
import { expect, test } from '../support/test.ts';
import {
  button,
  expectErrors,
  expectFailureTexts,
  expectStandsTwoSeconds,
  field,
  link,
  LOGGED_IN,
  serverMessageElse,
  submit,
} from './parts.ts';

const PATH = '/profil/logind';

test('a login leads to redirectTo after 2 seconds, and each failure has its text', async ({ page }) => {
  const { email } = await newUser();
  await page.clock.install();
  await page.goto(`${PATH}?redirectTo=%2Fom`);
  await expect(link(page, 'Opret profil')).toHaveAttribute('href', '/profil/opret?redirectTo=%2Fom');
  await expect(link(page, 'Glemt kode?')).toHaveAttribute('href', '/profil/nulstil-kodeord?redirectTo=%2Fom');
  await expect(field(page, 'Email')).toHaveAttribute('autocomplete', 'username');
  await expect(field(page, 'Kode')).toHaveAttribute('autocomplete', 'current-password');

  await submit(page, 'Log ind');
  await expectErrors(page, { Email: 'Email er påkrævet.', Kode: 'Kode er påkrævet.' });
  await submit(page, 'Log ind', { Email: ` ${email.toUpperCase()} `, Kode: 'forkert' });
  await expect(page.getByRole('alert')).toHaveText('Forkert email eller kode.');
  await expect(button(page, 'Send nyt aktiveringslink')).toBeHidden();
  await expectFailureTexts(page, '**/api/login', 'Log ind', serverMessageElse('Der opstod en fejl under login'));

  await stopClock(page);
  await submit(page, 'Log ind', { Kode: PASSWORD });
  await expectStandsTwoSeconds(page, LOGGED_IN);
  await expect(page).toHaveURL('/om');
});

test('a redirectTo that leaves the site leads to the front page', async ({ page }) => {
  const { email } = await newUser();
  await page.clock.install();
  await page.goto(`${PATH}?redirectTo=${encodeURIComponent('//localhost:1/om')}`);
  await submit(page, 'Log ind', { Email: email, Kode: PASSWORD });
  await expect(page.getByText(LOGGED_IN)).toBeVisible();
  await page.clock.fastForward(2000);
  await expect(page).toHaveURL('/');
});

test('an unverified address is offered a new link, with the way back', async ({ page }) => {
  const { email } = await signUp();
  await page.goto(`${PATH}?redirectTo=%2Fom`);
  await submit(page, 'Log ind', { Email: email, Kode: PASSWORD });
  await expect(page.getByRole('alert')).toContainText('Du skal først bekræfte din email');
  await button(page, 'Send nyt aktiveringslink').dblclick();
  await expect(page.getByText('har vi sendt et nyt aktiveringslink')).toBeVisible();
  expect((await mailedLink(email, 'redirectTo')).searchParams.get('redirectTo')).toBe('/om');
  await expectAccessible(page);
  expect(await inbox(email)).toHaveLength(2);
});

test('someone who is logged in is told so, and can log out', async ({ page, user }) => {
  for (const path of ['/profil/opret', PATH]) {
    await page.goto(path);
    await expect(page.getByRole('status').filter({ hasText: 'Du er allerede logget ind.' })).toContainText(user.email);
    await expect(field(page, 'Email')).toBeHidden();
  }
  await refuse(page, '**/api/logout');
  await submit(page, 'Log ud');
  await expect(page.getByRole('alert')).toHaveText('Logout fejlede.');
  await expectAccessible(page);

  await page.unrouteAll();
  await field(page, 'Email').fill(user.email);
  await field(page, 'Kode').fill(PASSWORD);
  await submit(page, 'Log ind');
  await expect(page).toHaveURL('/');
  await expect.poll(async () => (await user.call('GET /api/currentuser')).status).toBe(false);

  await page.goto(PATH);
  await submit(page, 'Log ud');
  await expect(page).toHaveURL('/');
  expect((await (await page.request.get('/api/currentuser')).json()).status).toBe(false);
});
