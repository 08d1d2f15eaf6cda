// Covers: mfe-productions, mfe-profile, mfe-messages, production, messaging
import type { Page } from '@playwright/test';
import { signIn } from '../support/client.ts';
import { expectAccessible, expectFitsPhone, PHONE, refuse } from '../support/page-checks.ts';
import { withoutStream } from '../support/parts.ts';
import { newUser } from '../support/people.ts';
import { apply, conversing, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

const topBar = (page: Page) => page.getByRole('banner');
const link = (page: Page, name: string) => topBar(page).getByRole('link', { name, exact: true });
const profileButton = (page: Page) => topBar(page).getByRole('button', { name: 'Din profil' });

test("a visitor's links lead back to the page, on a phone from a menu", async ({ page }) => {
  await page.goto('/om?fra=mail');
  await expect(link(page, 'Filmhold')).toHaveAttribute('href', '/');
  await expect(link(page, 'Produktioner')).toHaveAttribute('href', '/produktioner');
  await expect(link(page, 'Login')).toHaveAttribute('href', '/profil/logind?redirectTo=%2Fom%3Ffra%3Dmail');
  await expect(link(page, 'Opret profil')).toHaveAttribute('href', '/profil/opret?redirectTo=%2Fom%3Ffra%3Dmail');
  await expect(topBar(page).getByRole('button')).toHaveCount(0);

  const footer = page.getByRole('contentinfo');
  await expect(footer.getByRole('link', { name: 'Kontakt' })).toHaveAttribute('href', '/kontakt');
  await expect(footer.getByRole('link', { name: 'Om Filmhold' })).toHaveAttribute('href', '/om');
  await expect(footer.getByRole('link', { name: 'Privatliv' })).toHaveAttribute('href', '/privatliv');
  await expect(footer.getByRole('link', { name: 'Vilkår' })).toHaveAttribute('href', '/vilkaar');
  await expect(footer.getByRole('link', { name: 'Find os på' })).toHaveAttribute('href', /^https:\/\//);

  await page.setViewportSize(PHONE);
  await expect(link(page, 'Login')).toBeHidden();
  await topBar(page).getByRole('button', { name: 'Menu' }).click();
  await expectAccessible(page);
  await link(page, 'Login').click();
  await expect(page).toHaveURL('/profil/logind?redirectTo=%2Fom%3Ffra%3Dmail');
  await expect(link(page, 'Login')).toBeHidden();

  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(link(page, 'Opret profil')).toHaveAttribute('href', '/profil/opret?redirectTo=%2Fom%3Ffra%3Dmail');
  await page.goto('/profil/logind?redirectTo=//example.org');
  await expect(link(page, 'Opret profil')).toHaveAttribute('href', '/profil/opret');
});

test('the profile menu counts what is new, and works by keyboard', async ({ page }) => {
  const { producer, worker } = await conversing();
  const { id } = await publish(worker);
  await apply(producer, id);
  await apply(producer, id, { position: 'klipper' });
  await signIn(page, worker);
  await page.goto('/om');
  await expect(link(page, 'Opret produktion')).toHaveAttribute('href', '/produktioner/opret');
  await expect(page.getByTestId('news-dot')).toBeVisible();
  await expect(profileButton(page)).toHaveAccessibleName('Din profil (der er nyt)');

  await profileButton(page).press('Enter');
  await expect(profileButton(page)).toHaveAttribute('aria-expanded', 'true');
  await expectAccessible(page);
  await expectFitsPhone(page);
  for (const [name, href] of [
    ['Beskeder 1 ulæst', '/profil/beskeder'],
    ['Mine job', '/profil/job'],
    ['Dine produktioner 2 venter', '/profil/produktioner'],
    ['Min profilside', '/profil/side'],
    ['Rediger profil', '/profil/rediger'],
  ] as const) {
    await page.keyboard.press('Tab');
    await expect(link(page, name)).toBeFocused();
    await expect(link(page, name)).toHaveAttribute('href', href);
  }
  await page.keyboard.press('Tab');
  await expect(topBar(page).getByRole('button', { name: 'Log ud' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(profileButton(page)).toBeFocused();
  await expect(profileButton(page)).toHaveAttribute('aria-expanded', 'false');

  await profileButton(page).click();
  await page.getByRole('heading', { level: 1 }).click();
  await expect(profileButton(page)).toHaveAttribute('aria-expanded', 'false');
});

test('the user is polled every 30 seconds, and kept when the check fails', async ({ page, user }) => {
  await withoutStream(page);
  await page.clock.install();
  await page.goto('/om');
  await expect(profileButton(page)).toHaveAccessibleName('Din profil');
  await expect(page.getByTestId('news-dot')).toBeHidden();
  const poll = async () => {
    const answered = page.waitForResponse('**/api/currentuser');
    await page.clock.fastForward(30_000);
    await answered;
  };

  await apply(await newUser(), (await publish(user)).id);
  await poll();
  await expect(page.getByTestId('news-dot')).toBeVisible();

  await refuse(page, '**/api/currentuser');
  await poll();
  await profileButton(page).click();
  await expect(link(page, 'Dine produktioner 1 venter')).toBeVisible();

  await page.unroute('**/api/currentuser');
  await page.context().clearCookies();
  await poll();
  await expect(link(page, 'Login')).toBeVisible();
});

test('logging out leads to the front page and leaves nothing behind, also when it fails at first', async ({
  page,
  user,
}) => {
  const { title } = await publish(user);
  await page.goto('/produktioner/opret');
  await page.getByLabel('Titel').fill('Hemmeligt projekt');
  const choose = async (name: string) => {
    await profileButton(page).click();
    await topBar(page).getByText(name).click();
  };
  await choose('Dine produktioner');
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  await choose('Rediger profil');
  await expect(page).toHaveTitle(/profil/i);

  await refuse(page, '**/api/logout');
  const logged = page.waitForEvent('console', (message) => message.text().startsWith('Logout failed'));
  await choose('Log ud');
  await logged;
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(link(page, 'Login')).toBeVisible();
  await expect(page).toHaveURL('/');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  // The session still exists, and the next person at the browser gets nothing of it.
  expect((await user.call('GET /api/currentuser')).status).toBe(true);
  await page.goto('/profil/produktioner');
  await expect(link(page, 'Login')).toBeVisible();
  await expect(page.getByRole('heading', { name: title })).toBeHidden();
  expect((await page.request.get('/api/profileproductions')).status()).toBe(401);

  await page.unrouteAll();
  await expect.poll(async () => (await user.call('GET /api/currentuser')).status).toBe(false);
});

test("when another tab changes the user, the first user's data leaves the screen", async ({ page, user }) => {
  const other = await newUser();
  const [mine, theirs] = await Promise.all([publish(user), publish(other)]);
  await page.clock.install();
  await page.goto('/profil/produktioner');
  await expect(page.getByRole('heading', { name: mine.title })).toBeVisible();
  await signIn(page, other);
  // A poll joins a check that is already under way, and that one still names the first user.
  await expect(async () => {
    await page.clock.fastForward(30_000);
    await expect(page.getByRole('heading', { name: theirs.title })).toBeVisible({ timeout: 3000 });
  }).toPass({ timeout: 15_000 });
  await expect(page.getByText(mine.title)).toBeHidden();
});
