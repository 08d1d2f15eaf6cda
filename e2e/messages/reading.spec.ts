// Covers: mfe-messages, production, messaging
import { signIn } from '../support/client.ts';
import { admin } from '../support/people.ts';
import { conversing } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { composeBox, messages, pathOf, rows, sendButton, stored, write } from './parts.ts';

test('a message is unread while the tab is hidden or it is scrolled out of view', async ({ page }) => {
  const { producer, worker, conversationId } = await conversing('Linje\n'.repeat(80));
  const unread = async () => (await stored(worker, conversationId)).unread;
  await signIn(page, worker);
  await page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true, configurable: true }));
  await page.goto(pathOf(conversationId));
  await expect(messages(page)).toHaveCount(1);
  await expect(rows(page)).toContainText('1 ulæst');
  expect(await unread()).toBe(1);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: false });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  await expect(rows(page)).not.toContainText('ulæst');

  await page.getByRole('log').evaluate((log) => log.scrollTo(0, -log.scrollHeight));
  await write(producer, conversationId, 'Ser du den?');
  await expect(messages(page)).toHaveCount(2);
  await expect(rows(page)).toContainText('1 ulæst');
  expect(await unread()).toBe(1);
  await page.getByRole('log').evaluate((log) => log.scrollTo(0, 0));
  await expect.poll(unread).toBe(0);
});

test('invisible text and the Enter of an IME send nothing, and an unreachable person leaves the text', async ({
  page,
}) => {
  const { producer, worker, conversationId } = await conversing('Hej');
  await signIn(page, producer);
  await page.goto(pathOf(conversationId));
  await composeBox(page).fill('\u200b\u2800');
  await expect(sendButton(page)).toBeDisabled();
  await composeBox(page).fill('にほん');
  await composeBox(page).dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });

  const body = { suspended: true, reason: 'Spam' };
  await (await admin()).call('PUT /api/admin/users/:id/suspension', { params: { id: worker.id }, body });
  await expect(page.getByText('Personen kan ikke kontaktes lige nu.')).toBeVisible();
  await expect(page.getByLabel('Din tekst, som ikke er sendt')).toHaveValue('にほん');
  await expect(sendButton(page)).toBeHidden();
  expect((await stored(producer, conversationId)).texts).toEqual(['Hej']);
});
