import { type BrowserContext, expect, type Page, test as base } from '@playwright/test';
import { type Client, newClientAddress, signIn } from './client.ts';
import { newUser, type User } from './people.ts';
import { stack } from './stack.ts';
import { alone, besideOthers } from './turns.ts';
import { takePage, type WarmPage } from './warm-pages.ts';

export { expect };

interface Fixtures {
  /** A new, verified user, as whom `page` is signed in. */
  user: User;
  /** A page in another browser: a visitor's, or signed in as the client. */
  openPage: (as?: Client) => Promise<Page>;
  /** Uncaught errors and CSP violations in any of the test's pages. The test fails unless it ends empty. */
  pageFaults: string[];
  /** A test tagged `@alone` runs while no other does, so it may stop a process. */
  turn: void;
}

function collectFaults(context: BrowserContext, faults: string[]) {
  context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
  context.on('console', (message) => {
    if (message.text().startsWith('CSP violation')) faults.push(message.text());
  });
}

/* oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from its destructured first parameter. */
export const test = base.extend<Fixtures>({
  turn: [
    ({}, provide, { tags }) => (tags.includes('@alone') ? alone : besideOthers)(provide),
    { auto: true, timeout: 300_000 },
  ],
  baseURL: ({}, provide) => provide(stack().url),
  extraHTTPHeaders: ({}, provide) => provide({ 'x-forwarded-for': newClientAddress() }),

  pageFaults: async ({}, provide) => {
    const faults: string[] = [];
    await provide(faults);
    expect(faults).toEqual([]);
  },
  page: async ({ openPage }, provide) => provide(await openPage()),
  context: ({ page }, provide) => provide(page.context()),
  user: async ({ page }, provide) => {
    const user = await newUser();
    await signIn(page, user);
    await provide(user);
  },
  openPage: async (
    { browser, pageFaults, viewport, timezoneId, hasTouch, isMobile, permissions, javaScriptEnabled },
    provide,
    { tags, testId },
  ) => {
    // A test that may stop a remote needs an empty cache, which would otherwise serve that remote's files.
    const kind = tags.includes('@alone')
      ? testId
      : JSON.stringify([timezoneId, hasTouch, isMobile, permissions, javaScriptEnabled]);
    const taken: WarmPage[] = [];
    await provide(async (as) => {
      const warm = await takePage(browser, kind, javaScriptEnabled);
      taken.push(warm);
      const { page } = warm;
      collectFaults(page.context(), pageFaults);
      await page.context().setExtraHTTPHeaders({ 'x-forwarded-for': newClientAddress() });
      await page.setViewportSize(viewport!);
      if (as) await signIn(page, as);
      return page;
    });
    await Promise.all(taken.map(({ release }) => release()));
  },
});
