// Covers: mfe-productions, production
import type { Locator } from '@playwright/test';
import { signIn } from '../support/client.ts';
import { expectAccessible, expectFitsPhone } from '../support/page-checks.ts';
import { admin } from '../support/people.ts';
import { publishExternal } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { button, card, field } from './parts.ts';

test('an admin features, unfeatures, closes and reopens a posting, and the log has each reason', async ({ page }) => {
  const editor = await admin();
  const { id, title, path } = await publishExternal(editor);
  const featured = page.getByRole('region', { name: 'Fremhævede' }).locator(card(page, title));
  const external = page.getByRole('region', { name: 'Eksterne opslag' }).locator(card(page, title));

  async function take(entry: Locator, name: string, reason: string) {
    await entry.getByRole('button', { name }).click();
    await field(page, 'Begrundelse').fill(reason);
    await page.getByRole('dialog').getByRole('button', { name }).click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }

  await signIn(page, editor);
  await page.goto(path);
  await field(page, 'Begrundelse til loggen').fill('Ugens opslag');
  await button(page, 'Fremhæv på forsiden').click();
  await expect(button(page, 'Fjern fremhævning')).toBeVisible();

  await page.goto('/admin/opslag?page=99');
  await expect(page).not.toHaveURL(/99/);
  await page.getByRole('navigation', { name: 'Administration' }).getByRole('link', { name: 'Opslag' }).click();
  await expect(external.getByRole('link', { name: 'Rediger' })).toHaveAttribute('href', `${path}/rediger`);
  await expectAccessible(page);
  await expectFitsPhone(page);

  await take(featured, 'Fjern fremhævning', 'Ugen er gået');
  await expect(featured).toHaveCount(0);
  await take(external, 'Luk opslaget', 'Besat');
  await expect(external).toContainText('Lukket');
  await take(external, 'Genåbn opslaget', 'Afbud');
  await expect(external).not.toContainText('Lukket');

  const { actions } = await editor.call('GET /api/admin/production-log');
  const reasons = actions.filter(({ targetId }) => targetId === id).map(({ reason }) => reason);
  expect(reasons.slice(0, 4)).toEqual(['Afbud', 'Besat', 'Ugen er gået', 'Ugens opslag']);
});
