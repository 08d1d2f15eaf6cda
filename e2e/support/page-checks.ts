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
  expect(await violationsOf(page, WCAG_22_AA), `${page.url()}, light`).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await violationsOf(page, COLOUR_RULES), `${page.url()}, dark`).toEqual([]);
  await page.emulateMedia({ colorScheme: 'light' });
}

/** If the page scrolls sideways, the first few texts that reach past its edge. */
function overflowing() {
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth <= clientWidth) return [];
  const past = [...document.body.querySelectorAll('*')].filter(
    (each) => each.getBoundingClientRect().right > clientWidth + 0.5,
  );
  return [
    `${scrollWidth} px`,
    ...past.slice(0, 4).map(({ tagName, textContent }) => `${tagName} ${textContent.slice(0, 40)}`),
  ];
}

/** No sideways scroll at that width. The page gets its size back. */
export async function expectFitsPhone(page: Page, width = 320) {
  const size = page.viewportSize()!;
  await page.setViewportSize({ ...PHONE, width });
  const message = `what causes sideways scroll on ${page.url()} at ${width} px`;
  await expect
    .configure({ soft: true })
    .poll(() => page.evaluate(overflowing), { message, timeout: 2000 })
    .toEqual([]);
  await page.setViewportSize(size);
}

/** Doubles the browser's default font size, which `rem` lengths and media queries follow. Returns the way back. */
async function doubleDefaultSize(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  return async () => {
    await session.send('Page.setFontSizes', { fontSizes: { standard: 16 } });
    await expect(page.locator('html')).toHaveCSS('font-size', '16px');
    await session.detach();
  };
}

/** Doubles each element's font size as a text zoom does, and leaves `rem` as it is. Returns the way back. */
async function doubleEveryFont(page: Page) {
  const undo = await page.evaluateHandle(() => {
    const fonts = [...document.querySelectorAll<HTMLElement>('body, body *')].map((element) => ({
      style: element.style,
      inline: element.style.fontSize,
      size: parseFloat(getComputedStyle(element).fontSize),
    }));
    for (const { style, size } of fonts) style.fontSize = `${2 * size}px`;
    return () => fonts.forEach(({ style, inline }) => (style.fontSize = inline));
  });
  return () => undo.evaluate((run) => run());
}

/** With text at 200% in either way, on a phone: no sideways scroll, and all of the top bar is on the screen. */
export async function expectFitsLargeText(page: Page) {
  const [bar, size] = [page.getByRole('banner'), page.viewportSize()!];
  await page.setViewportSize(PHONE);
  for (const enlarge of [doubleDefaultSize, doubleEveryFont]) {
    const undo = await enlarge(page);
    await expectFitsPhone(page, PHONE.width);
    for (const control of [bar.getByRole('button'), ...(await bar.getByRole('link').all())])
      await expect(control, `${enlarge.name} on ${page.url()}`).toBeInViewport({ ratio: 1 });
    await undo();
  }
  await page.setViewportSize(size);
}

/** Answers matching calls with a refusal. A blank message lets the page's own text show. Undo with `page.unrouteAll`. */
export function refuse(page: Page, url: string | RegExp, { status = 503, ...failure }: Record<string, unknown> = {}) {
  const json = { success: false, code: 'unavailable', message: '', ...failure };
  return page.route(url, (route) => route.fulfill({ status: Number(status), json }));
}
