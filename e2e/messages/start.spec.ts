// Covers: mfe-productions, mfe-messages, production, messaging
import type { Page } from '@playwright/test';
import { button, dropRequests } from '../support/parts.ts';
import { signIn } from '../support/client.ts';
import { expectAccessible, expectFitsPhone } from '../support/page-checks.ts';
import { applied } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { composeBox, messages, nameOf, pathOf, rows } from './parts.ts';

const dialogButton = (page: Page, name: string) => page.getByRole('dialog').getByRole('button', { name });

async function openDialog(page: Page) {
  const scene = await applied();
  await signIn(page, scene.producer);
  await page.goto('/profil/produktioner');
  await button(page, 'Vis ansøgninger til Fotograf').click();
  await button(page, 'Send besked').click();
  await expect(page.getByRole('dialog', { name: `Skriv til ${nameOf(scene.worker)}` })).toBeVisible();
  return scene;
}

test('the dialog suggests a text, keeps what is written, and leads to the conversation', async ({ page }) => {
  const { worker, production } = await openDialog(page);
  await expect(composeBox(page)).toHaveValue(
    `Hej ${nameOf(worker)}\n\nTak for din ansøgning som Fotograf på „${production.title}“. Jeg vil gerne høre mere.`,
  );
  await composeBox(page).fill('  ');
  await dialogButton(page, 'Send besked').click();
  await expect(composeBox(page)).toHaveAccessibleDescription('Indtast venligst en besked');

  await dropRequests(page, '**/api/conversations/create');
  await composeBox(page).fill('Kan du på mandag?');
  await dialogButton(page, 'Send besked').click();
  await expect(page.getByRole('alert')).toHaveText('Kunne ikke starte samtale...');
  await expectAccessible(page);
  await expectFitsPhone(page);

  await page.unrouteAll();
  await dialogButton(page, 'Annuller').click();
  await button(page, 'Send besked').click();
  await dialogButton(page, 'Send besked').dblclick();
  await expect(messages(page)).toContainText(['Kan du på mandag?']);
  await expect(messages(page)).toHaveCount(1);
  await expect(rows(page)).toContainText([nameOf(worker)]);
  await expect(composeBox(page)).toHaveValue('');
});

test('when the conversation exists already, the text waits in its compose box', async ({ page }) => {
  const { producer, applicationId } = await openDialog(page);
  const body = { applicationId, initialMessage: 'Fra telefonen' };
  const { conversationId } = await producer.call('POST /api/conversations/create', { body });
  await composeBox(page).fill('Fra computeren');
  await dialogButton(page, 'Send besked').click();
  await expect(page).toHaveURL(pathOf(conversationId));
  await expect(page.getByText('I har allerede en samtale')).toBeVisible();
  await expect(composeBox(page)).toHaveValue('Fra computeren');
  await expect(messages(page)).toHaveText([/Fra telefonen/]);
});
