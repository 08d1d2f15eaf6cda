// Covers: mfe-productions, production, mail
import { mailWith } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone } from '../support/page-checks.ts';
import { button, chooseFor, field, link, withoutStream } from '../support/parts.ts';
import { newUser } from '../support/people.ts';
import { apply, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { addColleague, cardOf, decide, notice, press, statusOf, workers } from './board.ts';

test("a decline dialog left open does not undo a colleague's hire", async ({ page, user }) => {
  const [worker, { id, path }] = await Promise.all([newUser({ fname: 'Alma', lname: 'Test' }), publish(user)]);
  const [colleague, applicationId] = await Promise.all([addColleague(user, id), apply(worker, id)]);
  await page.goto(`${path}/ansoegere`);
  await press(page, worker, 'Afslag');
  await field(page, 'Besked til ansøgeren').fill('Ikke denne gang.');

  // The page hears of the hire by a live update, and must still send what its user saw.
  await decide(colleague, applicationId, 'hired');
  await expect(notice(page, 'Ændret imens: Alma Test er blevet hyret.')).toBeVisible();
  await button(page, 'Send afslag').click();
  await expect(page.getByRole('alert')).toContainText('Kunne ikke sende afslaget til Alma Test.');
  await expect(field(page, 'Besked til ansøgeren')).toHaveValue('Ikke denne gang.');
  expect(await statusOf(worker)).toBe('hired');
  await expectAccessible(page);
  await expectFitsPhone(page);

  await button(page, 'Fortsæt alligevel').click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Vil du fortryde hyringen af Alma Test?');
  await button(page, 'Fortryd og send besked').click();
  await mailWith(worker.email, 'Ikke denne gang.');

  await press(page, worker, 'Fortryd afslag');
  await button(page, 'Fortryd afslaget').click();
  await expect(notice(page, 'Alma Test venter igen på svar.')).toBeFocused();
  expect(await statusOf(worker)).toBe('received');
});

test('one note does not replace another, also when it is resumed after a reload', async ({ page, user }) => {
  const [worker, { id, path }] = await Promise.all([newUser(), publish(user)]);
  const [colleague, applicationId] = await Promise.all([addColleague(user, id), apply(worker, id)]);
  await withoutStream(page);
  await page.goto(`${path}/ansoegere`);
  await press(page, worker, 'Skriv note');
  await field(page, 'Privat note').fill('Har bil');
  await colleague.call('PUT /api/applications/:id/note', {
    params: { id: applicationId },
    body: { note: 'Kan ikke i maj' },
  });

  async function expectRefused() {
    await button(page, 'Gem note').click();
    await expect(page.getByRole('alert')).toContainText('Kunne ikke gemme noten');
    await expect(notice(page, 'Noten lyder nu: „Kan ikke i maj“')).toBeVisible();
    await expect(field(page, 'Privat note')).toHaveValue('Har bil');
  }
  await expectRefused();
  await page.reload();
  await expectRefused();

  await button(page, 'Behold begge').click();
  await button(page, 'Gem note').click();
  await expect(cardOf(page, worker)).toContainText('Note: Kan ikke i maj\nHar bil');
});

for (const { action, open, confirm } of [
  { action: 'declining the rest', open: 'Afslag til resten (1)', confirm: 'Send afslag' },
  { action: 'closing', open: 'Luk stilling', confirm: 'Luk stillingen' },
]) {
  test(`${action} turns down no one who came or was shortlisted meanwhile`, async ({ page, user }) => {
    const [[alma, bo], { id, path }] = await Promise.all([workers(), publish(user)]);
    const [colleague, applicationId] = await Promise.all([addColleague(user, id), apply(alma, id)]);
    await withoutStream(page);
    await page.goto(`${path}/ansoegere`);
    await button(page, open).click();
    await field(page, 'Besked til dem, der venter').fill('Vi har fundet en anden.');
    await decide(colleague, applicationId, 'shortlisted');
    await apply(bo, id);

    await button(page, confirm).click();
    await expect(notice(page, 'Bo Test venter også på svar. Alma Test er blevet favorit.')).toBeVisible();
    await expect(page.getByRole('alert')).toContainText('Kunne ikke');
    expect(await Promise.all([alma, bo].map(statusOf))).toEqual(['received', 'received']);

    await button(page, 'Tag dem med').click();
    await button(page, confirm).click();
    await mailWith(bo.email, 'Vi har fundet en anden.');
    await expect(link(page, 'Fotograf')).not.toContainText('Besat');

    await press(page, alma, 'Fortryd afslag');
    await button(page, 'Fortryd afslaget').click();
    await expect(button(page, 'Favorit')).toHaveAttribute('aria-pressed', 'true');
  });
}

test('a removed colleague does not get back in through a second invitation', async ({ page, user, openPage }) => {
  const { id, path, title } = await publish(user);
  const colleague = await addColleague(user, id);
  await page.goto(`${path}/ansoegere`);
  await chooseFor(page, title, 'Kolleger');
  await field(page, 'Kollegaens email').fill(colleague.email);
  await button(page, 'Send invitation').click();
  await expect(field(page, 'Kollegaens email')).toHaveAccessibleDescription(/allerede/);
  await expect(field(page, 'Kollegaens email')).toHaveValue(colleague.email);
  await button(page, 'Fjern').click();
  await button(page, 'Ja, fjern').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Ejer/]);

  const theirs = await openPage(colleague);
  await theirs.goto(`${path}/invitation`);
  await expect(theirs.getByText(`Der er ingen invitation til ${colleague.email}.`)).toBeVisible();
  await expect(colleague.call('POST /api/production/:id/managers/accept', { params: { id } })).rejects.toThrow('404');
});
