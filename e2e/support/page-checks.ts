import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';

export const PHONE = { width: 360, height: 740 };

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
const AXE_SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

declare const axe: typeof Axe;

/** Loading axe and sending its whole report cost more than its rules, so a document gets it once and gives only faults. */
async function violationsOf(page: Page, only: string[]) {
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(AXE_SOURCE);
  return page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  }, only);
}

/** No axe violation at WCAG 2.2 AA in the page as it stands. Only contrast can differ in the dark scheme. */
export async function expectAccessible(page: Page) {
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  expect(await violationsOf(page, WCAG_22_AA), `${page.url()}, light`).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await violationsOf(page, COLOUR_RULES), `${page.url()}, dark`).toEqual([]);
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
