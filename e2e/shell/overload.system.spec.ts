// Covers: mfe-productions, production
import { refuse } from '../support/page-checks.ts';
import { button, field } from '../support/parts.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test('a page says that it waits for an overloaded service, and sends again by itself', async ({ page, user }) => {
  const { path } = await publish(user);
  await page.clock.install();
  await page.goto(path);
  await button(page, 'Anmeld opslag').click();
  await field(page, 'Hvad er der galt?').fill('Datoen er forkert.');
  await refuse(page, '**/api/reports', { code: 'overloaded' });
  await button(page, 'Send anmeldelse').click();
  const notice = page.getByText('Der er travlt på Filmhold.');
  await expect(notice).toBeInViewport();

  await page.unrouteAll();
  await page.clock.fastForward(4000);
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Vi ser på opslaget');
  await expect(notice).toBeHidden();
});
