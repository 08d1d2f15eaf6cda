import type { Page } from '@playwright/test';

/** Arrives as by a link inside the site: with no new document, and so with no first data. */
export async function visit(page: Page, path: string) {
  if (page.url() === 'about:blank') await page.goto('/om');
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}
