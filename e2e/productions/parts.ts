import type { Locator, Page } from '@playwright/test';
import { field, link } from '../support/parts.ts';
import { expect } from '../support/test.ts';

export {
  AWKWARD,
  button,
  dropRequests,
  expectLeadsBack,
  field,
  holdBack,
  link,
  withoutStream,
} from '../support/parts.ts';

export const card = (page: Page, title: string) => page.getByRole('article').filter({ hasText: title });

export const PRODUCTION_PAGE = /\/produktioner\/[0-9a-f]{24}$/;

export const fileOf = (name: string, content: string | Uint8Array, mimeType = 'application/octet-stream') => ({
  name,
  mimeType,
  buffer: Buffer.from(content),
});

export async function fillProduction(page: Page, title: string) {
  await field(page, 'Titel').fill(title);
  await field(page, 'Beskrivelse').fill('Fem dage på Fyn.');
  await field(page, 'Region').selectOption('Fyn');
  await field(page, 'Stilling').selectOption('Fotograf');
}

export const DAYS_FOLD = 'Hvornår optager I?';
export const FURTHER_FOLD = 'Type, by, frist og synlighed';

export const toggleFold = (scope: Page | Locator, label: string) =>
  scope.locator('summary').filter({ hasText: label }).click();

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
