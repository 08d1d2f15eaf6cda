import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export const PHONE = { width: 360, height: 740 };

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function expectNoViolations(axe: AxeBuilder, where: string) {
  // The default mode opens a second page for each run, which only cross-origin frames need.
  const { violations } = await axe.setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found, where).toEqual([]);
}

/** No axe violation at WCAG 2.2 AA in the page as it stands. Only contrast can differ in the dark scheme. */
export async function expectAccessible(page: Page) {
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  await expectNoViolations(new AxeBuilder({ page }).withTags(WCAG_22_AA), `${page.url()}, light`);
  await page.emulateMedia({ colorScheme: 'dark' });
  const colourRules = ['color-contrast', 'link-in-text-block'];
  await expectNoViolations(new AxeBuilder({ page }).withRules(colourRules), `${page.url()}, dark`);
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: null });
}

/** No sideways scroll at 360 px. The page gets its size back. */
export async function expectFitsPhone(page: Page) {
  const size = page.viewportSize()!;
  await page.setViewportSize(PHONE);
  const overflow = () => page.locator('html').evaluate((html) => html.scrollWidth - html.clientWidth);
  await expect.poll(overflow, { message: `sideways scroll on ${page.url()}`, timeout: 2000 }).toBeLessThanOrEqual(0);
  await page.setViewportSize(size);
}

/** Answers matching calls with a refusal. A blank message lets the page's own text show. Undo with `page.unrouteAll`. */
export function refuse(page: Page, url: string | RegExp, { status = 503, ...failure }: Record<string, unknown> = {}) {
  const json = { success: false, code: 'unavailable', message: '', ...failure };
  return page.route(url, (route) => route.fulfill({ status: Number(status), json }));
}
