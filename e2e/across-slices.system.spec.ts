// Covers: mfe-productions, mfe-profile, mfe-messages, production, messaging
import type { Page } from '@playwright/test';
import { messages, pathOf, write } from './messages/parts.ts';
import { signIn } from './support/client.ts';
import { stopClock, tickUntilVisible } from './support/clock.ts';
import { STREAM } from './support/parts.ts';
import { admin } from './support/people.ts';
import { apply, conversing, publish } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const menuLink = (page: Page, name: string) => page.getByRole('banner').getByRole('link', { name, exact: true });
const openMenu = (page: Page) => page.getByRole('button', { name: 'Din profil' }).click();

test('messaging and production reach an open page live', async ({ page }) => {
  const { producer, worker, conversationId } = await conversing();
  const own = await publish(worker);
  await signIn(page, worker);
  await page.clock.install();
  await Promise.all([page.waitForResponse(STREAM), page.goto(pathOf(conversationId))]);
  await expect(messages(page)).toHaveCount(1);
  await expect(page.getByTestId('news-dot')).toBeHidden();
  // No poll can then stand in for the stream.
  await stopClock(page);

  await write(producer, conversationId, 'Kan du mandag?');
  await tickUntilVisible(messages(page).getByText('Kan du mandag?'));
  await openMenu(page);
  await apply(producer, own.id);
  await tickUntilVisible(menuLink(page, 'Dine produktioner 1 venter'));
});

test("the menu and the admin tabs hold every remote's entries, in order, and lead to their pages", async ({ page }) => {
  await signIn(page, await admin());
  await page.goto('/om');
  await openMenu(page);
  await expect(page.getByRole('banner').getByRole('link').filter({ hasNotText: 'Filmhold' })).toContainText([
    'Beskeder',
    'Mine job',
    'Dine produktioner',
    'Min profilside',
    'Rediger profil',
    'Opret eksternt opslag',
    'Administration',
  ]);
  await expect(menuLink(page, 'Produktioner')).toBeVisible();
  await expect(menuLink(page, 'Opret produktion').first()).toBeVisible();
  await menuLink(page, 'Administration').click();

  const paths = { Opslag: '/admin/opslag', Brugere: '/admin/brugere', Log: '/admin/log', Anmeldelser: '/admin' };
  const tabs = page.getByRole('navigation', { name: 'Administration' }).getByRole('link');
  for (const [name, path] of Object.entries(paths)) {
    await tabs.filter({ hasText: name }).click();
    await expect(page).toHaveURL(path);
    await expect(page).toHaveTitle(/Administration/);
    await expect(tabs.filter({ hasText: name })).toHaveAttribute('aria-current', 'page');
    await expect(tabs).toContainText(['Anmeldelser', 'Opslag', 'Brugere', 'Log']);
    await expect(page.getByRole('main').getByText(/^Henter/)).toHaveCount(0);
    await expect(page.getByRole('alert')).toBeHidden();
  }
});
