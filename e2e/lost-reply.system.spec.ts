// Covers: mfe-productions, mfe-messages, production, messaging
import type { Locator, Page } from '@playwright/test';
import { composeBox, messages, pathOf, sendButton, stored } from './messages/parts.ts';
import { fillProduction, PRODUCTION_PAGE } from './productions/parts.ts';
import { signIn } from './support/client.ts';
import { button, field } from './support/parts.ts';
import { conversing } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

/** The server carries the first click out, but the network drops both its replies. The text is there for the second. */
async function sendTwice(page: Page, url: string, send: Locator, typed: Locator) {
  const text = await typed.inputValue();
  const statuses: number[] = [];
  await page.route(url, async (route) => {
    const response = await route.fetch();
    statuses.push(response.status());
    await (statuses.length <= 2 ? route.abort('connectionreset') : route.fulfill({ response }));
  });
  await send.click();
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(typed).toHaveValue(text);
  await send.click();
  await expect.poll(() => statuses).toEqual([200, 200, 200]);
}

test('a posting whose reply is lost is made once', async ({ page, user }) => {
  await page.goto('/produktioner/opret');
  await fillProduction(page, 'Uden svar');
  await sendTwice(page, '**/api/production/add', button(page, 'Opret produktion'), field(page, 'Beskrivelse'));
  await expect(page).toHaveURL(PRODUCTION_PAGE);
  expect((await user.call('GET /api/profileproductions')).productions).toHaveLength(1);
});

test('a message whose reply is lost is sent once', async ({ page }) => {
  const { worker, conversationId } = await conversing('Hej');
  await signIn(page, worker);
  await page.goto(pathOf(conversationId));
  await composeBox(page).fill('Jeg kan mandag.');
  await sendTwice(page, '**/api/conversations/*/messages', sendButton(page), composeBox(page));
  await expect(composeBox(page)).toHaveValue('');
  await expect(messages(page)).toHaveCount(2);
  expect((await stored(worker, conversationId)).texts).toEqual(['Hej', 'Jeg kan mandag.']);
});
