// Covers: mfe-productions, production, upload, mail
import { readFileSync } from 'node:fs';
import { mailWith } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone, PHONE, refuse } from '../support/page-checks.ts';
import { button, chooseFor, field, holdBack, link, openTab } from '../support/parts.ts';
import { newUser } from '../support/people.ts';
import { apply, publish, uploadResume } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { cardOf, decide, names, press, statusOf, workers } from './board.ts';

test('a producer shortlists, notes, hires and declines the rest, and no card moves meanwhile', async ({
  page,
  user,
}) => {
  const [[alma, bo, cille], { id, path, title }, other] = await Promise.all([workers(), publish(user), publish(user)]);
  await apply(alma, id, { contactinfo: '20 00 00 01, alma@example.org', resume: await uploadResume(alma) });
  await apply(bo, id);
  await user.call('GET /api/profileproductions');
  await apply(cille, other.id);
  await page.clock.install();
  await page.goto(`${path}/ansoegere`);
  await expect(names(page)).toHaveText(['Bo Test', 'Alma Test']);
  expect(await user.call('GET /api/currentuser')).toMatchObject({ productionNotifications: 1 });
  await expect(link(page, '20 00 00 01')).toHaveAttribute('href', 'tel:+4520000001');
  await expect(link(page, 'alma@example.org')).toHaveAttribute('href', 'mailto:alma@example.org');

  await press(page, alma, 'Favorit');
  await expect(cardOf(page, alma).locator('header').getByText('Favorit')).toBeVisible();
  await press(page, alma, 'Skriv note');
  await field(page, 'Privat note').fill('Har eget kamera');
  await apply(cille, id);
  await page.clock.fastForward(30_000);
  await expect(button(page, 'Vis 1 ansøger mere')).toBeVisible();
  await expect(names(page)).toHaveText(['Bo Test', 'Alma Test']);
  await expectAccessible(page);
  await button(page, 'Gem note').click();
  await expect(cardOf(page, alma)).toContainText('Note: Har eget kamera');
  await button(page, 'Vis 1 ansøger mere').click();
  await expect(names(page)).toHaveText(['Cille Test', 'Alma Test', 'Bo Test']);
  await field(page, 'Søg i ansøgninger').fill('KAMERA');
  await expect(names(page)).toHaveText(['Alma Test']);
  await field(page, 'Søg i ansøgninger').clear();

  await field(page, 'Status').selectOption('modtaget');
  await expect(names(page)).toHaveText(['Cille Test', 'Bo Test']);
  await cardOf(page, bo).getByRole('button', { name: 'Hyr' }).dblclick();
  await expectAccessible(page);
  await button(page, 'Annuller').click();
  expect(await statusOf(bo)).toBe('received');
  await press(page, bo, 'Hyr');
  await button(page, 'Hyr og send besked').click();
  await expect(page.getByRole('status').filter({ hasText: 'Bo Test er hyret' })).toBeFocused();
  await expect(names(page)).toHaveText(['Cille Test', 'Bo Test']);
  await expect(button(page, 'Hyr')).toHaveCount(0);

  await button(page, 'Giv de andre svar').click();
  await expect(page.getByRole('dialog')).toContainText('2 ansøgere, heraf 1 favorit, venter på svar');
  await field(page, 'Besked til dem, der venter').fill('Tak for en stærk ansøgning.');
  await button(page, 'Send afslag').click();
  await expect(page.getByText('2 ansøgere har fået svar.')).toBeVisible();
  expect(await Promise.all([alma, bo, cille].map(statusOf))).toEqual(['declined', 'hired', 'declined']);
  for (const { email } of [alma, cille]) await mailWith(email, 'Tak for en stærk ansøgning.');

  await user.call('POST /api/production/:id/crew', { params: { id }, body: { role: 'klipper', name: 'Dan Test' } });
  await openTab(page, 'Hold');
  const download = page.waitForEvent('download');
  await chooseFor(page, title, 'Hent CSV');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Fotograf;Bo Test;20 00 00 00');
  await chooseFor(page, 'Dan Test', 'Fjern fra holdet');
  await button(page, 'Ja, fjern').click();
  await expect(page.getByText('1 af 2 på plads.')).toBeVisible();
  await page.goBack();

  await link(page, 'Klipper').click();
  await button(page, 'Luk stilling').click();
  await button(page, 'Luk stillingen').click();
  await expect(link(page, 'Klipper')).toContainText('Lukket');
  await button(page, 'Genåbn stilling').click();
  await button(page, 'Genåbn stillingen').click();
  await expect(link(page, 'Klipper')).toContainText('Åben');
});

test('a confirmed decision that fails is reported, also once the page has been left', async ({ page, user }) => {
  const [worker, { id }] = await Promise.all([newUser({ fname: 'Alma', lname: 'Test' }), publish(user)]);
  await apply(worker, id);
  await page.goto('/profil/produktioner');
  await link(page, 'Se ansøgere').click();
  await expect(cardOf(page, worker).getByText('Ny', { exact: true })).toBeVisible();
  await press(page, worker, 'Afslag');
  await field(page, 'Besked til ansøgeren').fill('Ikke denne gang.');
  await refuse(page, '**/status', { status: 422 });
  await button(page, 'Send afslag').click();
  await expect(page.getByRole('alert')).toHaveText('Kunne ikke sende afslaget til Alma Test.');

  const release = await holdBack(page, '**/status');
  await button(page, 'Send afslag').click();
  await page.goBack();
  await expect(link(page, 'Se ansøgere')).toBeVisible();
  const alerted = page.waitForEvent('dialog');
  release();
  expect((await alerted).message()).toBe('Kunne ikke sende afslaget til Alma Test.');
  await (await alerted).dismiss();
  await page.unrouteAll();

  await page.goForward();
  await press(page, worker, 'Afslag');
  await expect(field(page, 'Besked til ansøgeren')).toHaveValue('Ikke denne gang.');
  await button(page, 'Send afslag').click();
  await page.goBack();
  await expect.poll(() => statusOf(worker)).toBe('declined');
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a hire drops out, and someone who was declined replaces them', async ({ page, user }) => {
    const [[alma, bo, cille], { id, title }] = await Promise.all([workers(), publish(user)]);
    await decide(user, await apply(bo, id, { resume: await uploadResume(bo) }), 'shortlisted');
    await apply(cille, id);
    const params = { id: await apply(alma, id) };
    await user.call('PUT /api/applications/:id/status', { params, body: { status: 'hired' } });
    await user.call('POST /api/production/:id/close', { params: { id }, body: {} });
    await alma.call('DELETE /api/applications/:id', { params });

    await page.goto('/profil/produktioner');
    await expect(page.getByText('Alma Test har meldt fra som Fotograf.')).toBeVisible();
    await link(page, 'Find afløser').click();
    // A closed position without days takes no offer, so the crew page leads on to its applicants.
    await expect(button(page, 'Det er løst')).toBeVisible();
    await link(page, 'Find afløser').click();
    await button(page, 'Vis 2 mulige afløsere').click();
    await expect(names(page)).toHaveText(['Bo Test', 'Cille Test']);
    await expect(page.getByRole('article').filter({ hasText: 'Var favorit' })).toHaveAccessibleName('Bo Test');
    await expect(button(page, 'Slå op igen')).toBeVisible();
    await expect(link(page, 'Fotograf')).toContainText('Mangler en afløser');
    await press(page, bo, 'Vis CV');
    const sheet = page.getByRole('img', { name: 'CV fra Bo Test, side 1' });
    const hasInk = (canvas: HTMLCanvasElement) =>
      canvas
        .getContext('2d')!
        .getImageData(0, 0, canvas.width, canvas.height)
        .data.some((value) => value < 128);
    expect(await sheet.evaluate(hasInk)).toBe(true);
    await expectFitsPhone(page);
    await expectAccessible(page);

    await press(page, bo, 'Hyr');
    await field(page, 'Besked til ansøgeren').fill('Kan du i morgen klokken syv?');
    await button(page, 'Hyr og send besked').click();
    await expect(link(page, 'Fotograf')).toContainText('Besat');
    await expect(page.getByText('har meldt fra')).toBeHidden();
    expect((await mailWith(bo.email, 'Kan du i morgen klokken syv?')).Text).toContain(title);
  });
});
