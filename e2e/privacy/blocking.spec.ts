// Covers: mfe-messages, production, messaging
import { composeBox, messages, nameOf, pathOf, sendButton, write } from '../messages/parts.ts';
import { signIn } from '../support/client.ts';
import { expectAccessible, expectFitsPhone, refuse } from '../support/page-checks.ts';
import { button } from '../support/parts.ts';
import { conversing } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test('a block is confirmed, closes both sides at once, and can be lifted', async ({ page, openPage }) => {
  const { producer, worker, conversationId } = await conversing();
  const theirs = await openPage(producer);
  await signIn(page, worker);
  await Promise.all([page, theirs].map((each) => each.goto(pathOf(conversationId))));
  await composeBox(theirs).fill('En kladde');
  const dialog = page.getByRole('dialog');

  await button(page, 'Bloker').click();
  await expect(dialog).toHaveAccessibleName(`Bloker ${nameOf(producer)}?`);
  await refuse(page, '**/block');
  await dialog.getByRole('button', { name: 'Bloker' }).click();
  await expect(dialog.getByRole('alert')).toHaveText('Kunne ikke blokere.');
  await page.unrouteAll();
  await dialog.getByRole('button', { name: 'Bloker' }).click();
  await expect(page.getByText(`Du har blokeret ${nameOf(producer)}.`)).toBeVisible();
  await expect(button(page, 'Ophæv blokeringen')).toBeFocused();
  await expect(theirs.getByText('Du kan ikke skrive i denne samtale.')).toBeVisible();
  for (const each of [page, theirs]) await expect(composeBox(each)).toBeHidden();
  await expect(write(producer, conversationId, 'Hallo?')).rejects.toThrow('403');
  await expectAccessible(page);
  await expectFitsPhone(page);

  await button(page, 'Ophæv blokeringen').click();
  await dialog.getByRole('button', { name: 'Ophæv blokeringen' }).click();
  await sendButton(theirs).click();
  await expect(messages(page).last()).toContainText('En kladde');
  await expect(composeBox(page)).toBeVisible();
});
