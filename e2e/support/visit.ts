import type { Page } from '@playwright/test';
import { PARKING_PATH } from './warm-pages.ts';

/** Arrives as by a link inside the site: with no new document, and so with no preloaded data. */
export async function visit(page: Page, path: string) {
  if (page.url() === 'about:blank' || page.url().endsWith(PARKING_PATH)) await page.goto('/om');
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}
