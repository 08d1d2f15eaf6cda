import type { Locator, Page } from '@playwright/test';
import { expect } from '../support/test.ts';

export const field = (scope: Page | Locator, label: string) => scope.getByLabel(label, { exact: true });
export const button = (page: Page, name: string) => page.getByRole('main').getByRole('button', { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole('main').getByRole('link', { name });
export const card = (page: Page, title: string) => page.getByRole('article').filter({ hasText: title });

export const PRODUCTION_PAGE = /\/produktioner\/[0-9a-f]{24}$/;

/** Markup, quotes, an emoji, a line break and a word far wider than a phone. */
export const AWKWARD = `<b>Lys</b> & "lyd" 🎬\n${'Ærø'.repeat(30)}`;

export const fileOf = (name: string, content: string | Uint8Array, mimeType = 'application/octet-stream') => ({
  name,
  mimeType,
  buffer: Buffer.from(content),
});

export async function fillProduction(page: Page, title: string) {
  await field(page, 'Titel').fill(title);
  await field(page, 'Beskrivelse').fill('Fem dage på Fyn.');
  await field(page, 'Region').selectOption('Fyn');
  await field(page, 'Rolle').selectOption('Fotograf');
}

/** Keeps matching requests from the server until the returned function is called. */
export async function holdBack(page: Page, url: string) {
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.route(url, async (route) => {
    await promise;
    await route.fallback();
  });
  return resolve;
}

export const dropRequests = (page: Page, url: string | RegExp) => page.route(url, (route) => route.abort());

export async function expectLeadsBack(loginLink: Locator, path: string, backTo: string) {
  await expect(loginLink).toHaveAttribute('href', `${path}?${new URLSearchParams({ redirectTo: backTo }).toString()}`);
}

/** Follows the page's own login link, and waits to be led back. */
export async function logInAgain(page: Page, email: string, password: string) {
  const here = page.url();
  await link(page, 'Log ind').click();
  await field(page, 'Email').fill(email);
  await page.locator('input[type=password]').fill(password);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(here);
}

export const naturalSize = (image: Locator) =>
  image.evaluate(async (element: HTMLImageElement) => {
    await element.decode();
    return { width: element.naturalWidth, height: element.naturalHeight };
  });
