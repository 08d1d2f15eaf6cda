// Covers: mfe-productions, mfe-messages, production, messaging, upload
import { signIn } from '../support/client.ts';
import { expectAccessible, expectFitsPhone, refuse } from '../support/page-checks.ts';
import { chooseFor } from '../support/parts.ts';
import { newUser } from '../support/people.ts';
import { applied, apply, publish, uploadResume } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { AWKWARD, button, dropRequests, expectLeadsBack, link, withoutStream } from './parts.ts';

const PATH = '/profil/produktioner';

test('a producer reads applications; a visit marks them as seen, and a background fetch does not', async ({
  page,
  user,
}) => {
  const [first, second, { id, title }] = await Promise.all([newUser(), newUser(), publish(user)]);
  await apply(first, id, { message: AWKWARD, resume: await uploadResume(first) });
  await page.clock.install();
  await page.goto(PATH);

  const positions = page.getByRole('region', { name: title }).getByRole('listitem');
  await expect(positions).toHaveText([/^Fotograf1 ansøgning1 ny/, 'Klipper0 ansøgninger']);
  await expect(page.getByTestId('news-dot')).toHaveCount(0);
  await expect(page.getByRole('article')).toHaveCount(0);
  await button(page, 'Vis ansøgninger til Fotograf').click();
  const application = page.getByRole('article', { name: `${first.fname} ${first.lname}` });
  expect(await application.getByRole('paragraph').innerText()).toBe(AWKWARD);
  await expect(application).toContainText('20 00 00 00');

  const download = page.waitForEvent('download');
  await link(page, 'cv.pdf').click();
  expect((await download).suggestedFilename()).toBe('cv.pdf');
  const preview = await page.request.get((await link(page, 'Vis CV').getAttribute('href'))!);
  expect(preview.headers()['content-disposition']).toMatch(/^inline/);

  await apply(second, id, { resume: 'www.example.org/showreel' });
  await page.clock.fastForward(30_000);
  await expect(link(page, 'showreel')).toHaveAttribute('href', 'https://www.example.org/showreel');
  await expect(positions.first()).toHaveText(/^Fotograf2 ansøgninger2 nye/);
  expect(await user.call('GET /api/currentuser')).toMatchObject({ productionNotifications: 1 });
  await expectFitsPhone(page);
  await expectAccessible(page);
  await button(page, 'Skjul ansøgninger til Fotograf').click();
  await expect(page.getByRole('article')).toHaveCount(0);

  await page.getByRole('button', { name: 'Din profil' }).click();
  await page.getByRole('link', { name: 'Dine produktioner' }).click();
  await expect(positions.first()).toHaveText(/^Fotograf2 ansøgninger1 ny/);
  await expect(page.getByTestId('news-dot')).toHaveCount(0);
});

test('a message starts a conversation, which the application then shows', async ({ page }) => {
  const { producer } = await applied();
  await signIn(page, producer);
  const write = async () => {
    await page.goto(PATH);
    await button(page, 'Vis ansøgninger til Fotograf').click();
    await button(page, 'Send besked').click();
  };

  await dropRequests(page, '**/mfe/messages/**');
  await write();
  await expect(page.getByRole('alert')).toContainText('Kunne ikke starte samtale...');
  await page.unrouteAll();

  await write();
  await page.getByRole('dialog').getByRole('textbox').fill('Kan du på mandag?');
  await page.getByRole('dialog').getByRole('button', { name: 'Send' }).click();
  await expect(page).toHaveURL(/\/profil\/beskeder/);
  await expect(page.getByRole('log')).toBeVisible();

  await page.goBack();
  await button(page, 'Vis ansøgninger til Fotograf').click();
  await expect(page.getByText('Samtale startet')).toBeVisible();
  await expect(button(page, 'Send besked')).toHaveCount(0);
  await link(page, 'Gå til samtalen').click();
  await expect(page.getByRole('log')).toContainText('Kan du på mandag?');
});

test('a dialog that is opened again right after Escape stays open', async ({ page, user }) => {
  const { title } = await publish(user);
  await page.goto(PATH);
  await chooseFor(page, title, 'Slet');
  await page.getByRole('dialog').evaluate(async (dialog) => {
    const closed = new Promise((resolve) => dialog.addEventListener('close', resolve));
    dialog.requestClose();
    await Promise.resolve();
    [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Slet').click();
    await closed;
  });
  await button(page, 'Slet produktionen').click();
  await expect(page.getByText('Du har endnu ikke oprettet nogen produktioner.')).toBeVisible();
});

test('a production is deleted only after a confirmation', async ({ page, user }) => {
  const { id, title } = await publish(user);
  await withoutStream(page);
  await refuse(page, '**/api/profileproductions*');
  await page.goto(PATH);
  await expect(page.getByText('Kunne ikke hente dine produktioner.')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Prøv igen').click();

  await chooseFor(page, title, 'Slet');
  await expect(button(page, 'Annuller')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, `Mere om ${title}`)).toBeFocused();

  await chooseFor(page, title, 'Slet');
  await refuse(page, `**/api/production/${id}`);
  await button(page, 'Slet produktionen').click();
  await expect(page.getByRole('alert')).toHaveText('Kunne ikke slette produktionen...');
  await expectAccessible(page);
  await page.unrouteAll();

  await button(page, 'Slet produktionen').click();
  await expect(page.getByText('Du har endnu ikke oprettet nogen produktioner.')).toBeVisible();
  await expect(page.getByRole('status').filter({ hasText: 'Produktionen er slettet.' })).toBeFocused();
  expect((await user.call('GET /api/profileproductions')).productions).toEqual([]);

  await page.context().clearCookies();
  await page.reload();
  await expectLeadsBack(link(page, 'Log ind'), '/profil/logind', PATH);
});
