import { expect, type Locator, type Page } from '@playwright/test';

export const field = (scope: Page | Locator, label: string) => scope.getByLabel(label, { exact: true });
export const button = (page: Page, name: string) => page.getByRole('main').getByRole('button', { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole('main').getByRole('link', { name });

/** Opens the menu of rare actions on something, and picks one. */
export async function chooseFor(page: Page, name: string, action: string) {
  await button(page, `Mere om ${name}`).click();
  const choice = (role: 'button' | 'link') => page.getByRole('main').getByRole(role, { name: action, exact: true });
  await choice('button').or(choice('link')).first().click();
}

/** Opens one of a production's three tabs. */
export const openTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Produktionen' }).getByRole('link', { name }).click();

/** Markup, quotes, an emoji, a line break and a word far wider than a phone. */
export const AWKWARD = `<b>Lys</b> & "lyd" 🎬\n${'Ærø'.repeat(30)}`;

/** Keeps matching requests from the server until the returned function is called. */
export async function holdBack(page: Page, url: string) {
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.route(url, async (route) => {
    await promise;
    await route.fallback();
  });
  return resolve;
}

export const STREAM = '**/api/events';

/** The stream's opening refetches, ahead of the retry button or the poll under test. This outlasts `page.unrouteAll`. */
export const withoutStream = (page: Page) => page.context().route(STREAM, () => {});

export const dropRequests = (page: Page, url: string | RegExp) => page.route(url, (route) => route.abort());

export async function expectLeadsBack(loginLink: Locator, path: string, backTo: string) {
  await expect(loginLink).toHaveAttribute('href', `${path}?${new URLSearchParams({ redirectTo: backTo }).toString()}`);
}
