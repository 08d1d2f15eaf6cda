// Covers: mfe-productions, mfe-messages, production, messaging
import type { Page } from '@playwright/test';
import { composeBox, messages, pathOf, rows, sendButton, stored } from '../messages/parts.ts';
import { signIn } from '../support/client.ts';
import { loseBothReplies } from '../support/lost-replies.ts';
import { expectAccessible } from '../support/page-checks.ts';
import { button, holdBack } from '../support/parts.ts';
import { applied, conversing } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

const SEND_CALL = '**/api/conversations/*/messages';
const ARRIVED = 'Beskeden kom frem, selv om svaret udeblev.';
const DAY_MS = 24 * 3_600_000;

async function openThread(page: Page) {
  const { worker, conversationId } = await conversing('Hej');
  await signIn(page, worker);
  await page.goto(pathOf(conversationId));
  return async () => (await stored(worker, conversationId)).texts;
}

async function send(page: Page, text: string) {
  await composeBox(page).fill(text);
  await sendButton(page).click();
}

test('a text that is cleared after a lost reply and written again is a second message', async ({ page }) => {
  const texts = await openThread(page);
  await loseBothReplies(page, SEND_CALL);
  await send(page, 'Ja');
  await expect(page.getByRole('alert')).toBeVisible();
  await composeBox(page).clear();
  await send(page, 'Ja');
  await expect(composeBox(page)).toHaveValue('');
  expect(await texts()).toEqual(['Hej', 'Ja', 'Ja']);
});

test('a text that is restored after a lost reply is not sent twice, also when its key is forgotten', async ({
  page,
}) => {
  const texts = await openThread(page);
  await loseBothReplies(page, SEND_CALL);
  await send(page, 'Mandag');
  await expect(page.getByText(ARRIVED)).toBeVisible();
  await page.reload();
  await expect(page.getByText(ARRIVED)).toBeVisible();
  await expectAccessible(page);
  await sendButton(page).click();
  await expect(composeBox(page)).toHaveValue('');

  await loseBothReplies(page, SEND_CALL);
  await send(page, 'Tirsdag');
  await expect(page.getByText(ARRIVED)).toBeVisible();
  await page.clock.setSystemTime(Date.now() + DAY_MS);
  await page.reload();
  await holdBack(page, SEND_CALL);
  await sendButton(page).click();
  await expect(composeBox(page)).toHaveValue('');
  expect(await texts()).toEqual(['Hej', 'Mandag', 'Tirsdag']);
});

test('a thread that is left during a slow send has one message and an empty box', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const texts = await openThread(page);
  const letThrough = await holdBack(page, SEND_CALL);
  await send(page, 'Langsom');
  await page.getByRole('link', { name: 'Tilbage til samtaler' }).click();
  await expect(composeBox(page)).toBeHidden();
  await rows(page).click();
  await expect(composeBox(page)).toHaveValue('Langsom');
  letThrough();
  await expect(composeBox(page)).toHaveValue('');
  await page.reload();
  await expect(composeBox(page)).toHaveValue('');
  expect(await texts()).toEqual(['Hej', 'Langsom']);
});

test('a message written offline goes by itself when the line is back, but waits after a day', async ({
  page,
  context,
}) => {
  const texts = await openThread(page);
  async function sendOffline(text: string) {
    await composeBox(page).fill(text);
    await context.setOffline(true);
    await sendButton(page).click();
    await expect(page.getByText('Den sendes, når du er online igen')).toBeVisible();
  }
  await sendOffline('Fra toget');
  await context.setOffline(false);
  await expect(messages(page)).toContainText(['Hej', 'Fra toget']);
  await expect(composeBox(page)).toHaveValue('');

  await sendOffline('Fra skoven');
  await page.clock.setSystemTime(Date.now() + DAY_MS + 60_000);
  await context.setOffline(false);
  await page.reload();
  await expect(page.getByText('Beskeden herunder er ikke sendt.')).toBeVisible();
  await expect(composeBox(page)).toHaveValue('Fra skoven');
  expect(await texts()).toEqual(['Hej', 'Fra toget']);
  await sendButton(page).click();
  await expect.poll(texts).toEqual(['Hej', 'Fra toget', 'Fra skoven']);
});

test('a first message whose reply is lost is not offered again as unsent', async ({ page }) => {
  const { producer } = await applied();
  await signIn(page, producer);
  await page.goto('/profil/produktioner');
  await button(page, 'Vis ansøgninger til Fotograf').click();
  await button(page, 'Send besked').click();
  const submit = page.getByRole('dialog').getByRole('button', { name: 'Send besked' });
  await loseBothReplies(page, '**/api/conversations/create');
  await composeBox(page).fill('Kan du på mandag?');
  await submit.click();
  await expect(page.getByRole('alert')).toBeVisible();
  await submit.click();
  await expect(messages(page)).toHaveText([/Kan du på mandag\?/]);
  await expect(composeBox(page)).toHaveValue('');
});
