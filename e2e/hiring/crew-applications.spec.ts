// Covers: mfe-productions, production, mail
import { AWKWARD, button, card, link } from '../productions/parts.ts';
import { mailWith } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone, refuse } from '../support/page-checks.ts';
import { newUser } from '../support/people.ts';
import { apply, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test('each application shows its status, and one that stands can be withdrawn', async ({ page, user }) => {
  const producer = await newUser();
  const positions = [{ role: 'fotograf' }, { role: 'klipper' }, { role: 'tonemester' }];
  const { id, title } = await publish(producer, { positions });
  for (const [position, status] of [
    ['fotograf', 'shortlisted'],
    ['klipper', 'declined'],
    ['tonemester', 'hired'],
  ] as const) {
    const params = { id: await apply(user, id, { position }) };
    await producer.call('PUT /api/applications/:id/status', { params, body: { status, message: AWKWARD } });
  }
  const [waiting, declined, hired] = [card(page, 'Fotograf'), card(page, 'Klipper'), card(page, 'Tonemester')];
  const dialog = page.getByRole('dialog');

  await page.goto('/profil/ansoegninger');
  await expect(page).toHaveTitle('Mine ansøgninger · Filmhold');
  await expect(waiting).toContainText('Modtaget');
  await expect(declined).toContainText('Ikke valgt');
  await expect(declined.getByRole('blockquote')).toHaveText(AWKWARD);
  await expect(declined.getByRole('button')).toHaveCount(0);
  await expect(hired).toContainText('Hyret');
  // There are no shoot days to put in it.
  await expect(link(page, 'Føj til kalender')).toHaveCount(0);
  await expectAccessible(page);
  await expectFitsPhone(page);

  await button(page, 'Træk tilbage').click();
  await button(page, 'Annuller').click();
  expect((await user.call('GET /api/applications')).applications).toHaveLength(3);
  await button(page, 'Træk tilbage').click();
  await refuse(page, '**/api/applications/*', { status: 422 });
  await button(page, 'Træk ansøgningen tilbage').click();
  await expect(dialog.getByRole('alert')).toHaveText('Kunne ikke trække ansøgningen tilbage.');
  await page.unrouteAll();
  await button(page, 'Træk ansøgningen tilbage').click();
  await expect(page.getByRole('status').filter({ hasText: 'Din ansøgning er trukket tilbage.' })).toBeFocused();
  await expect(waiting).toHaveCount(0);

  await button(page, 'Meld fra').click();
  await expect(dialog).toContainText('Producenten får besked med det samme');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Meld fra' }).click();
  await expect(hired).toContainText('Trukket tilbage');
  await expect(page.getByRole('status').filter({ hasText: 'Du har meldt fra' })).toBeFocused();
  await mailWith(producer.email, `Afbud: Tonemester på ${title}`);

  await hired.getByRole('link', { name: title }).click();
  await expect(page.locator('#tonemester')).toContainText('Du har meldt fra.');
  await expect(page.locator('#klipper')).toContainText('Du blev ikke valgt denne gang.');
  await expect(page.locator('#klipper').getByRole('button')).toHaveCount(0);
  await expect(button(page, 'Søg stillingen som Fotograf')).toBeVisible();
});

test('an application whose posting is deleted stays on the page, and says so', async ({ page, user }) => {
  const producer = await newUser();
  const { id, title } = await publish(producer);
  await apply(user, id);
  await page.goto('/profil/ansoegninger');
  await expect(card(page, 'Fotograf')).toContainText('Modtaget');
  await producer.call('DELETE /api/production/:id', { params: { id } });
  await expect(page.getByRole('article', { name: `Fotograf på ${title}` })).toContainText('Opslaget er slettet');
  await expect(card(page, 'Fotograf').locator('a, button')).toHaveCount(0);
});
