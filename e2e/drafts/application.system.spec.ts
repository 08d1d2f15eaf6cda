// Covers: mfe-productions, mfe-profile, production, upload, mail
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { fileOf, logInAgain } from '../productions/parts.ts';
import { signIn } from '../support/client.ts';
import { loseBothReplies } from '../support/lost-replies.ts';
import { mailedLink } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone } from '../support/page-checks.ts';
import { button, field, link, withoutStream } from '../support/parts.ts';
import { newAddress, newUser, PASSWORD } from '../support/people.ts';
import { apply, samplePath, uploadResume } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { keptFiles, openPosting } from './parts.ts';

const LETTER = 'Jeg har fotograferet tre kortfilm og har eget kamera.';
const NEW_CV = 'nyt-cv.pdf';
const DAY_MS = 24 * 3_600_000;

const message = (page: Page) => field(page, 'Besked');
const inDialog = (page: Page, name: string) => page.getByRole('dialog').getByRole('button', { name });

async function write(page: Page, formPath: string) {
  await page.goto(formPath);
  await message(page).fill(LETTER);
  await field(page, 'CV som fil').setInputFiles(fileOf(NEW_CV, readFileSync(samplePath('cv.pdf'))));
  await expect(page.getByText(NEW_CV)).toBeVisible();
  await expect.poll(() => keptFiles(page)).toBe(1);
}

async function signUp(page: Page) {
  const email = newAddress();
  const typed = { Fornavn: 'Prøve', Efternavn: 'Ansøger', Email: email, Kode: PASSWORD, 'Gentag kode': PASSWORD };
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
  await button(page, 'Opret profil').click();
  await expect(page.getByText('Din profil er oprettet.')).toBeVisible();
  return email;
}

async function confirmAndLogIn(page: Page, email: string) {
  await page.goto((await mailedLink(email, '/profil/verificer-email')).href);
  await link(page, 'Log ind').click();
  await field(page, 'Kode').fill(PASSWORD);
  await button(page, 'Log ind').click();
}

test('what is typed after the session has ended does not replace the draft', async ({ page, user }) => {
  const { formPath, received } = await openPosting();
  await page.goto(formPath);
  await message(page).fill(LETTER);
  await page.context().clearCookies();
  await page.reload();
  await expect(message(page)).toHaveValue('');
  await message(page).fill('Hej igen');
  await logInAgain(page, user.email, PASSWORD);
  await expect(button(page, 'Send ansøgning')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain(LETTER);

  await message(page).fill('Hej igen!');
  await page.reload();
  await button(page, 'Vis den kladde').click();
  await expect(message(page)).toHaveValue(LETTER);
  await expectAccessible(page);
  await expectFitsPhone(page);
  await button(page, 'Vis den kladde').click();
  await expect(message(page)).toHaveValue('Hej igen!');
  await button(page, 'Kassér kladden').click();
  await button(page, 'Vis den kladde').click();
  await expect(button(page, 'Vis den kladde')).toHaveCount(0);
  await button(page, 'Send ansøgning').click();
  await expect.poll(received).toMatchObject([{ message: LETTER }]);
});

test('the same form in two tabs loses neither text', async ({ page }) => {
  await signIn(page, await newUser());
  const { formPath } = await openPosting();
  const other = await page.context().newPage();
  await other.goto(formPath);
  await expect(message(other)).toBeVisible();
  await page.goto(formPath);
  await message(page).fill(LETTER);
  await message(other).fill('Hej');
  await expect(button(other, 'Vis den kladde')).toBeVisible();
  await other.close();
  await message(page).fill(`${LETTER} Og bil.`);
  await button(page, 'Vis den kladde').first().click();
  await expect(message(page)).toHaveValue('Hej');
  await button(page, 'Vis den kladde').first().click();
  await expect(message(page)).toHaveValue(`${LETTER} Og bil.`);
});

test('after a sign-up, the application and its CV wait for days, and only for that address', async ({ page }) => {
  const [{ formPath, received }, stranger] = await Promise.all([openPosting(), newUser()]);
  await write(page, formPath);
  await link(page, 'Opret profil og fortsæt').click();
  await signUp(page);
  await link(page, 'Begynd forfra').click();
  const email = await signUp(page);

  await page.clock.setSystemTime(Date.now() + 3 * DAY_MS);
  await page.reload();
  await expect(page.getByText('Din ansøgning venter her')).toBeVisible();
  await page.goto(formPath);
  await expect(message(page)).toHaveValue('');
  await signIn(page, stranger);
  await page.reload();
  await expect(field(page, 'Kontaktinformation')).toHaveValue(stranger.email);
  await expect(message(page)).toHaveValue('');
  await expect(page.getByText('kladde')).toHaveCount(0);
  await page.context().clearCookies();

  await confirmAndLogIn(page, email);
  await expect(message(page)).toHaveValue(LETTER);
  await button(page, 'Send ansøgning').click();
  await expect.poll(received).toMatchObject([{ message: LETTER, resumeFile: { name: NEW_CV } }]);
});

test('the page says that an application is waiting only while it is', async ({ page }) => {
  await write(page, (await openPosting()).formPath);
  await link(page, 'Opret profil og fortsæt').click();
  await signUp(page);
  await expect(page.getByText('Din ansøgning venter her')).toBeVisible();
  await page.clock.setSystemTime(Date.now() + 31 * DAY_MS);
  await page.reload();
  await expect(page.getByText('Din profil er oprettet.')).toBeVisible();
  await expect(page.getByText('Din ansøgning venter her')).toHaveCount(0);
});

test('an update written before the login keeps its CV, and what it left blank', async ({ page }) => {
  const [{ id, formPath, received }, worker] = await Promise.all([openPosting(), newUser()]);
  const sent = { contactinfo: '30 00 00 00', link: 'https://example.org/reel' };
  await apply(worker, id, { ...sent, resume: await uploadResume(worker) });
  await write(page, formPath);
  await logInAgain(page, worker.email, PASSWORD);
  await expect(page.getByText(NEW_CV)).toBeVisible();
  await button(page, 'Opdater ansøgning').click();
  await expect.poll(received).toMatchObject([{ ...sent, message: LETTER, resumeFile: { name: NEW_CV } }]);
});

test('a CV that was chosen after the session had ended is there after the login', async ({ page, user }) => {
  const { formPath, received } = await openPosting();
  await page.goto(formPath);
  await message(page).fill(LETTER);
  await page.context().clearCookies();
  await field(page, 'CV som fil').setInputFiles(samplePath('cv.pdf'));
  await expect.poll(() => keptFiles(page)).toBe(1);
  await page.reload();
  await logInAgain(page, user.email, PASSWORD);
  await button(page, 'Send ansøgning').click();
  await expect.poll(received).toMatchObject([{ message: LETTER, resumeFile: { name: 'cv.pdf' } }]);
});

test('an application that arrived without a reply is not offered as a draft', async ({ page }) => {
  await signIn(page, await newUser());
  await withoutStream(page);
  await write(page, (await openPosting()).formPath);
  await field(page, 'Link til showreel eller CV').fill('example.org/reel');
  await loseBothReplies(page, '**/api/production/apply');
  await button(page, 'Send ansøgning').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Opdater ansøgning')).toBeVisible();
  await expect(message(page)).toHaveValue(LETTER);
  await expect(page.getByText('kladde')).toHaveCount(0);
});

for (const who of ['visitor', 'member']) {
  test(`"Annuller" asks a ${who} before it drops the text and the CV`, async ({ page }) => {
    const { formPath } = await openPosting();
    if (who === 'member') await signIn(page, await newUser());
    const reopen = () => button(page, 'Søg stillingen som Fotograf').click();
    await write(page, formPath);
    await button(page, 'Annuller').click();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain(LETTER);
    await expectAccessible(page);
    await inDialog(page, 'Skriv videre').click();
    await button(page, 'Annuller').click();
    await inDialog(page, 'Gem til senere').click();
    await expect(button(page, 'Søg stillingen som Fotograf')).toBeFocused();

    await reopen();
    await expect(message(page)).toHaveValue(LETTER);
    await expect(page.getByText(NEW_CV)).toBeVisible();
    await button(page, 'Annuller').click();
    await inDialog(page, 'Kassér kladden').click();
    await expect.poll(() => keptFiles(page)).toBe(0);

    await reopen();
    await expect(message(page)).toHaveValue('');
    await button(page, 'Annuller').click();
    await expect(page.getByRole('form')).toHaveCount(0);
  });
}
