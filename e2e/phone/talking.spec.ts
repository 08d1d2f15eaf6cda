// Covers: mfe-messages, production, messaging
import { messages, pathOf, write } from '../messages/parts.ts';
import { signIn } from '../support/client.ts';
import { button, field } from '../support/parts.ts';
import { resumeAll, stop } from '../support/processes.ts';
import { conversing } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test.use({ viewport: { width: 390, height: 750 } });

test('a thread names its days, links what can be tapped, and marks a message that comes out of view', async ({
  page,
}) => {
  const { producer, worker, conversationId } = await conversing('Ring på 20 00 00 01.');
  await write(producer, conversationId, 'Lang besked.\n'.repeat(60));
  await signIn(page, worker);
  await page.goto(pathOf(conversationId));
  await expect(page.getByRole('log').getByText('I dag', { exact: true })).toHaveCount(1);
  await page.getByRole('link', { name: '20 00 00 01' }).scrollIntoViewIfNeeded();
  await expect(button(page, 'Ny besked')).toBeHidden();

  await write(producer, conversationId, 'Kommer du?');
  await expect(button(page, 'Ny besked')).toBeInViewport();
  await button(page, 'Ny besked').click();
  await expect(messages(page).last().getByText('Kommer du?')).toBeInViewport();
  await expect(button(page, 'Ny besked')).toBeHidden();

  await page.clock.setFixedTime(Date.now() + 24 * 3_600_000);
  await page.reload();
  await expect(messages(page).first()).toContainText('I går');
});

test(
  'the badge keeps its last count while messaging is down, also through a reload',
  { tag: '@alone' },
  async ({ page }) => {
    const { worker } = await conversing();
    await signIn(page, worker);
    await page.goto('/om');
    await expect(page.getByTestId('news-dot')).toBeVisible();
    try {
      await stop('messaging');
      expect(await worker.call('GET /api/currentuser')).toMatchObject({ unreadMessages: 0 });
      await page.reload();
      await page.getByRole('button', { name: 'Din profil' }).click();
      await expect(page.getByRole('link', { name: 'Beskeder 1 ulæst' })).toBeVisible();
    } finally {
      resumeAll();
    }
    await expect.poll(() => worker.call('GET /api/currentuser')).toMatchObject({ unreadMessages: 1 });
  },
);

test('the contact form knows a member, and keeps the text', async ({ page, user }) => {
  await page.goto('/kontakt');
  await expect(field(page, 'Navn')).toHaveValue(`${user.fname} ${user.lname}`);
  await field(page, 'Besked').fill('Halvvejs.');
  await page.reload();
  await expect(field(page, 'Besked')).toHaveValue('Halvvejs.');
  await button(page, 'Kassér kladden').click();
  await expect(field(page, 'Email')).toHaveValue(user.email);
});
