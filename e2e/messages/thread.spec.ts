// Covers: mfe-messages, production, messaging
import { AWKWARD, button, dropRequests, holdBack, withoutStream } from '../support/parts.ts';
import { signIn } from '../support/client.ts';
import { expectAccessible, PHONE, refuse } from '../support/page-checks.ts';
import { conversing } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { composeBox, messages, nameOf, pathOf, POLL_MS, rows, sendButton, stored, write } from './parts.ts';

const SEND_CALL = '**/api/conversations/*/messages';

test('messages are sent once, shown as typed, and named when the sender changes', async ({ page }) => {
  const { producer, worker, conversationId } = await conversing('Hej');
  await signIn(page, worker);
  await page.goto(pathOf(conversationId));
  await composeBox(page).fill(' \n ');
  await expect(sendButton(page)).toBeDisabled();
  await composeBox(page).press('Enter');

  await composeBox(page).fill(AWKWARD);
  await sendButton(page).dblclick();
  await expect(messages(page)).toHaveCount(2);
  await expect(composeBox(page)).toHaveValue('');

  const letThrough = await holdBack(page, SEND_CALL);
  await composeBox(page).fill('To');
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('linjer\nog mere');
  letThrough();
  await expect(messages(page)).toHaveCount(3);
  await expect(composeBox(page)).toHaveValue('og mere');
  expect((await stored(producer, conversationId)).texts).toEqual(['Hej', AWKWARD, 'To\nlinjer']);

  await expect(messages(page)).toContainText([nameOf(producer), nameOf(worker), 'linjer']);
  await expect(messages(page).last()).not.toContainText(nameOf(worker));
  expect(await page.getByRole('log').innerText()).toContain(AWKWARD);
  const log = (await page.getByRole('log').boundingBox())!;
  const leftOf = async (text: string) => (await page.getByRole('log').getByText(text).boundingBox())!.x;
  expect(await leftOf('Hej')).toBeLessThan(log.x + log.width / 2);
  expect(await leftOf('linjer')).toBeGreaterThan(log.x + log.width / 2);
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  expect(await page.getByRole('log').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test('unsent text outlives each failure and a reload', { tag: '@system' }, async ({ page }) => {
  const { worker, conversationId } = await conversing('Hej');
  await signIn(page, worker);
  await page.goto(pathOf(conversationId));
  await composeBox(page).fill('x'.repeat(5001));
  await sendButton(page).click();
  await expect(page.getByRole('alert')).toHaveText('Kunne ikke sende besked. Teksten må højst være 5.000 tegn.');

  await refuse(page, SEND_CALL);
  await composeBox(page).fill('Jeg kan mandag.');
  await sendButton(page).click();
  await expect(page.getByRole('alert')).toHaveText('Kunne ikke sende besked');
  await dropRequests(page, SEND_CALL);
  await sendButton(page).click();
  await expect(page.getByRole('alert')).toHaveText('Der opstod en fejl ved afsendelse af besked');

  await page.unrouteAll();
  await page.reload();
  await sendButton(page).click();
  await expect(messages(page)).toContainText(['Hej', 'Jeg kan mandag.']);
  await page.reload();
  await expect(composeBox(page)).toHaveValue('');
});

test(
  'without the stream a message arrives with the poll, and is read only when the reader is at the page',
  { tag: '@system' },
  async ({ page }) => {
    const { producer, worker, conversationId } = await conversing();
    const setFocus = (focused: boolean) =>
      page.evaluate((has) => {
        document.hasFocus = () => has;
        dispatchEvent(new Event(has ? 'focus' : 'blur'));
      }, focused);
    await signIn(page, worker);
    await withoutStream(page);
    await page.clock.install();
    await page.goto(pathOf(conversationId));
    await expect(messages(page)).toHaveCount(1);

    await setFocus(false);
    await write(producer, conversationId, 'Er du der?');
    await page.clock.fastForward(POLL_MS);
    await expect(messages(page).last()).toContainText('Er du der?');
    await expect(rows(page)).toContainText('1 ulæst');
    await expect(page.getByTestId('news-dot')).toBeVisible();
    expect((await stored(worker, conversationId)).unread).toBe(1);

    await setFocus(true);
    await expect(page.getByTestId('news-dot')).toBeHidden();
    await expect(rows(page)).not.toContainText('ulæst');
    expect((await stored(worker, conversationId)).unread).toBe(0);
  },
);

test('a long thread opens at its end, and loads older messages on scroll without a jump', async ({ page }) => {
  const { producer, worker, conversationId } = await conversing('Besked 0.');
  for (let number = 1; number < 110; number++) await write(producer, conversationId, `Besked ${number}.`);
  const message = (number: number) => page.getByRole('log').getByText(`Besked ${number}.`);
  await signIn(page, worker);
  await page.goto(pathOf(conversationId));
  await expect(message(109)).toBeInViewport();
  await expect(messages(page)).toHaveCount(100);

  await refuse(page, /before=/);
  await page.getByRole('log').evaluate((log) => log.scrollTo(0, -log.scrollHeight));
  await expect(page.getByRole('alert')).toHaveText('Kunne ikke hente beskeder');
  await expect(page.getByRole('alert')).toBeInViewport();
  await page.unrouteAll();
  const before = (await message(10).boundingBox())!.y;
  await button(page, 'Vis ældre beskeder').dispatchEvent('click');
  await expect(messages(page)).toContainText(Array.from({ length: 110 }, (_, number) => `Besked ${number}.`));
  expect((await message(10).boundingBox())!.y).toBeCloseTo(before, -1);
  await expect(button(page, 'Vis ældre beskeder')).toBeHidden();

  await composeBox(page).fill('Besked 110.');
  await sendButton(page).click();
  await expect(message(110)).toBeInViewport();
  await expect(messages(page)).toHaveCount(111);
});
