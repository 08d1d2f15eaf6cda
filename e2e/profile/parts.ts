import type { Page } from '@playwright/test';
import { tickUntilVisible } from '../support/clock.ts';
import { refuse } from '../support/page-checks.ts';
import { PASSWORD } from '../support/people.ts';
import { expect } from '../support/test.ts';
import { button, dropRequests, field } from '../support/parts.ts';

export { button, field, link } from '../support/parts.ts';

export const NEW_PASSWORD = 'Ærøskøbing-8!';
export const LOGGED_IN = 'Du er nu logget ind.';

export async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

export async function submit(page: Page, name: string, values: Record<string, string> = {}) {
  await fill(page, values);
  await button(page, name).click();
}

export const signUpFields = (email: string) => ({
  Fornavn: 'Åse',
  Efternavn: 'Ørum',
  Email: email,
  Kode: PASSWORD,
  'Gentag kode': PASSWORD,
});

export async function expectErrors(page: Page, errors: Record<string, string>) {
  for (const [label, message] of Object.entries(errors)) {
    await expect(field(page, label)).toHaveAttribute('aria-invalid', 'true');
    await expect(field(page, label)).toHaveAccessibleDescription(new RegExp(`^${RegExp.escape(message)}`));
  }
}

/** Under a stopped clock: the message shows, and stands until two seconds have passed. */
export async function expectStandsTwoSeconds(page: Page, text: string) {
  await tickUntilVisible(page.getByText(text));
  const url = page.url();
  await page.clock.runFor(1900);
  expect(page.url()).toBe(url);
  await expect(page.getByText(text)).toBeVisible();
  await page.clock.runFor(100);
  await expect(page.getByText(text)).toBeHidden();
}

interface FailureTexts {
  /** When the server says "Vent lidt." */
  explained: string;
  refused: string;
  unanswered: string;
}

/** Presses the button against each of the three ways in which a call fails. */
export async function expectFailureTexts(page: Page, url: string, name: string, texts: FailureTexts) {
  for (const [fail, text] of [
    [() => refuse(page, url, { status: 422 }), texts.refused],
    [() => refuse(page, url, { status: 429, message: 'Vent lidt.' }), texts.explained],
    [() => dropRequests(page, url), texts.unanswered],
  ] as const) {
    await fail();
    await button(page, name).click();
    await expect(page.getByRole('alert').last()).toHaveText(text);
    await page.unrouteAll();
  }
}

/** For a screen that shows the server's message, else its own. */
export const serverMessageElse = (text: string) => ({ explained: 'Vent lidt.', refused: text, unanswered: text });
