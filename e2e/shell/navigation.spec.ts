// Covers: mfe-productions, production, upload
import type { Page } from '@playwright/test';
import { PHONE } from '../support/page-checks.ts';
import { newUser } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { visit } from '../support/visit.ts';

const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const scrolled = (page: Page) => page.evaluate(() => Math.round(scrollY));
const topOf = async (page: Page, selector: string) => Math.round((await page.locator(selector).boundingBox())!.y);

test('the keyboard skips to the content, and the focus follows each navigation', async ({ page }) => {
  await page.goto('/om');
  await expect(heading(page)).toHaveText('Om Filmhold');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Gå til indhold' })).toBeFocused();
  await expect(page.getByRole('link', { name: 'Gå til indhold' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Find en produktion' })).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/produktioner');
  await expect(heading(page)).toBeFocused();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Om Filmhold' })).toBeFocused();
});

test('a new page starts at the top, and back and reload return to the same place', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/om');
  await expect(heading(page)).toBeVisible();
  const contact = page.getByRole('contentinfo').getByRole('link', { name: 'Kontakt' });
  await contact.scrollIntoViewIfNeeded();
  const position = await scrolled(page);
  expect(position).toBeGreaterThan(500);

  await contact.click();
  await expect(heading(page)).toHaveText('Kontakt');
  expect(await scrolled(page)).toBe(0);
  await page.goBack();
  await expect.poll(() => scrolled(page)).toBe(position);
  await page.reload();
  await expect.poll(() => scrolled(page)).toBe(position);
});

test('a hash puts its element 80 px from the top, also when data moves it', async ({ page }) => {
  await publish(await newUser());
  await page.setViewportSize(PHONE);
  const list = Promise.withResolvers<void>();
  await page.route('**/api/productions*', (route) => list.promise.then(() => route.continue()));
  await visit(page, '/#fag');
  await expect.poll(() => topOf(page, '#fag')).toBe(80);
  list.resolve();
  await expect(page.getByRole('link', { name: 'Se mere' }).first()).toBeVisible();
  await expect.poll(() => topOf(page, '#fag')).toBe(80);

  await page.goto('/#nye-opslag');
  await expect.poll(() => topOf(page, '#nye-opslag')).toBe(80);
  await page.goto('/om#%E0%A4%A');
  await expect(heading(page)).toBeInViewport();
});

test('an unknown path is a Danish 404 with a way on', async ({ page }) => {
  expect((await page.goto('/findes/ikke'))!.status()).toBe(404);
  await expect(heading(page)).toHaveText('Siden findes ikke');
  await page.getByRole('link', { name: 'Til forsiden' }).click();
  await expect(page.getByRole('heading', { name: 'Nye opslag' })).toBeVisible();
  await page.goBack();
  await expect(heading(page)).toHaveText('Siden findes ikke');
});
