// Covers: mfe-productions, production
import type { Page } from '@playwright/test';
import { newAddress, newUser } from '../support/people.ts';
import { button, chooseFor, dropRequests, field, holdBack, link, withoutStream } from '../support/parts.ts';
import { refuse } from '../support/page-checks.ts';
import { apply, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { addColleague, cardOf, notice, press, statusOf, workers } from './board.ts';

/** Lets writes reach the server, and drops the first replies to each once the server has acted. Reads are answered. */
function loseReplies(page: Page, times = 1) {
  const keys: string[] = [];
  return page.route('**/api/**', async (route) => {
    const key = route.request().headers()['idempotency-key'];
    if (!key || keys.filter((each) => each === key).length >= times) return route.fallback();
    keys.push(key);
    await route.fetch();
    return route.abort();
  });
}

// Otherwise a live update would tell the page.
test.beforeEach(({ page }) => withoutStream(page));

test('the board finds out what became of each change whose reply is lost', async ({ page, user }) => {
  const [[alma, bo, cille], { id, path }] = await Promise.all([workers(), publish(user)]);
  await Promise.all([alma, bo, cille].map((worker) => apply(worker, id)));
  await page.goto(`${path}/ansoegere`);
  await loseReplies(page);

  await press(page, alma, 'Hyr');
  await button(page, 'Hyr og send besked').click();
  await expect(notice(page, 'Alma Test er hyret og får besked.')).toBeFocused();
  await press(page, bo, 'Afslag');
  await button(page, 'Send afslag').click();
  await expect(notice(page, 'Bo Test får dit afslag.')).toBeFocused();
  await press(page, cille, 'Skriv note');
  await field(page, 'Privat note').fill('Har bil');
  await button(page, 'Gem note').click();
  await expect(cardOf(page, cille)).toContainText('Note: Har bil');
  await button(page, 'Afslag til resten (1)').click();
  await button(page, 'Send afslag').click();
  await expect(notice(page, 'har fået svar.')).toBeFocused();
  expect(await Promise.all([alma, bo, cille].map(statusOf))).toEqual(['hired', 'declined', 'declined']);

  await link(page, 'Klipper').click();
  // The second closing is the same request as the first, and must not be taken for a repeat of it.
  for (const [verb, state] of [
    ['Luk', 'Lukket'],
    ['Genåbn', 'Åben'],
    ['Luk', 'Lukket'],
  ]) {
    await button(page, `${verb} stilling`).click();
    await button(page, `${verb} stillingen`).click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(link(page, 'Klipper')).toContainText(state);
  }
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('with no answer at all the page says that it does not know, and a new try settles it', async ({ page, user }) => {
  const [worker, { id, path }] = await Promise.all([newUser(), publish(user)]);
  await apply(worker, id);
  await page.goto(`${path}/ansoegere`);
  await press(page, worker, 'Hyr');
  await loseReplies(page, Infinity);
  await dropRequests(page, '**/api/profileproductions*');
  await button(page, 'Hyr og send besked').click();
  await expect(page.getByRole('alert')).toHaveText(/^Vi fik ikke svar og ved ikke, om det lykkedes/);
  expect(await statusOf(worker)).toBe('hired');

  await page.unrouteAll();
  await loseReplies(page);
  await button(page, 'Hyr og send besked').click();
  await expect(notice(page, 'hyret')).toBeFocused();
});

test('inviting, removing, withdrawing and deleting are told as done when the reply is lost', async ({ page, user }) => {
  const [{ id, title }, elsewhere] = await Promise.all([publish(user), newUser().then(publish)]);
  await Promise.all([addColleague(user, id), apply(user, elsewhere.id)]);
  await loseReplies(page);

  await page.goto('/profil/produktioner');
  await chooseFor(page, title, 'Kolleger');
  await field(page, 'Kollegaens email').fill(newAddress());
  await button(page, 'Send invitation').click();
  await expect(notice(page, 'Invitationen er sendt.')).toBeFocused();
  await button(page, 'Fjern').click();
  await button(page, 'Ja, fjern').click();
  await expect(notice(page, 'Kollegaen har ikke længere adgang.')).toBeFocused();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Ejer/, /Inviteret/]);
  await page.keyboard.press('Escape');

  await chooseFor(page, title, 'Slet');
  await button(page, 'Slet produktionen').click();
  await expect(notice(page, 'Produktionen er slettet.')).toBeFocused();

  await page.goto('/profil/job');
  await chooseFor(page, `Fotograf på ${elsewhere.title}`, 'Træk tilbage');
  await button(page, 'Træk ansøgningen tilbage').click();
  await expect(notice(page, 'Din ansøgning er trukket tilbage.')).toBeFocused();
  expect(await statusOf(user)).toBeUndefined();
});

test('a slow deletion cannot be cancelled, and its outcome is told after its dialog is closed', async ({
  page,
  user,
}) => {
  const { id, title } = await publish(user);
  const url = `**/api/production/${id}`;
  async function confirmAndCloseDialog() {
    const release = await holdBack(page, url);
    await button(page, 'Slet produktionen').click();
    await expect(button(page, 'Annuller')).toBeDisabled();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(button(page, 'Sletter…')).toBeVisible();
    release();
  }
  await page.goto('/profil/produktioner');
  await chooseFor(page, title, 'Slet');

  await refuse(page, url);
  await confirmAndCloseDialog();
  await expect(page.getByRole('alert')).toHaveText('Kunne ikke slette produktionen...');

  await page.unrouteAll();
  await confirmAndCloseDialog();
  await expect(notice(page, 'Produktionen er slettet.')).toBeFocused();
});
