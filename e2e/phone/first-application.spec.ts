// Covers: mfe-productions, mfe-profile, production, upload, mail
import type { Page } from '@playwright/test';
import { keptFiles } from '../drafts/parts.ts';
import { logInAgain } from '../productions/parts.ts';
import { mailedLink } from '../support/mail.ts';
import { expectAccessible } from '../support/page-checks.ts';
import { button, field, link } from '../support/parts.ts';
import { newAddress, newUser, PASSWORD } from '../support/people.ts';
import { publish, samplePath } from '../support/scenes.ts';
import { countTaps } from '../support/taps.ts';
import { expect, test } from '../support/test.ts';

test.use({ viewport: { width: 390, height: 750 } });

const MAX_TAPS = 8;
const MESSAGE = 'Jeg har klippet to kortfilm.';

async function writeAsVisitor(page: Page) {
  const producer = await newUser();
  const { id, path } = await publish(producer, { description: 'En lang historie.\n'.repeat(60) });
  await page.goto(path);
  await button(page, 'Søg stillingen som Klipper').click();
  await expect(page.getByText('Du skal være logget ind for at søge')).toBeInViewport();
  await expect(field(page, 'Besked')).toBeInViewport();
  await field(page, 'Besked').fill(MESSAGE);
  await field(page, 'CV som fil').setInputFiles(samplePath('cv.pdf'));
  await field(page, 'Link til showreel eller CV').fill('example.org/reel');
  return async () =>
    (await producer.call('GET /api/production/:id', { params: { id } })).production.positions[1]!.applications;
}

test(
  'from a shared link, a new user writes first, makes the account last, and sends it in few taps',
  { tag: '@system' },
  async ({ page }) => {
    const [taps, email] = [await countTaps(page), newAddress()];
    const received = await writeAsVisitor(page);
    await expectAccessible(page);
    await link(page, 'Opret profil og fortsæt').click();
    const typed = { Fornavn: 'Prøve', Efternavn: 'Ansøger', Email: email, Kode: PASSWORD, 'Gentag kode': PASSWORD };
    for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
    await button(page, 'Opret profil').click();
    await expect(page.getByText('Din ansøgning venter her')).toBeVisible();

    await page.reload();
    await expect(page.getByText('Din profil er oprettet.')).toBeVisible();
    await expect(button(page, 'Send nyt aktiveringslink')).toBeVisible();

    // The longest way: the mail's link opens a new document, where the password must be typed again.
    await page.goto((await mailedLink(email, '/profil/verificer-email')).href);
    await link(page, 'Log ind').click();
    await field(page, 'Kode').fill(PASSWORD);
    await button(page, 'Log ind').click();
    await expect(field(page, 'Besked')).toHaveValue(MESSAGE);
    await expect(field(page, 'Besked')).toBeInViewport();
    await expect(field(page, 'Kontaktinformation')).toHaveValue(email);
    expect(await received()).toEqual([]);

    await button(page, 'Send ansøgning').click();
    const sent = {
      message: MESSAGE,
      contactinfo: email,
      resumeFile: { name: 'cv.pdf' },
      link: 'https://example.org/reel',
    };
    await expect.poll(received).toMatchObject([sent]);
    await expect.poll(() => keptFiles(page)).toBe(0);
    test.info().annotations.push({ type: 'Taps', description: String(taps.length) });
    expect(taps.length, taps.join(', ')).toBeLessThanOrEqual(MAX_TAPS);

    await page.goto('/profil/job');
    await link(page, 'Opdater ansøgning').click();
    await expect(field(page, 'Link til showreel eller CV')).toHaveValue(sent.link);
    await expect(page.getByText('cv.pdf')).toBeInViewport();
  },
);

test('a file that the browser has lost stops the application, until it is chosen again or removed', async ({
  page,
}) => {
  const received = await writeAsVisitor(page);
  await expect.poll(() => keptFiles(page)).toBe(1);
  await page.evaluate(() => void indexedDB.deleteDatabase('filmhold-draft-files'));
  await logInAgain(page, (await newUser()).email, PASSWORD);
  await expect(field(page, 'CV som fil')).toHaveAccessibleDescription(/Browseren har ikke gemt filen/);
  await button(page, 'Send ansøgning').click();
  await expect(page.getByText('Kunne ikke sende ansøgning.')).toBeVisible();
  await button(page, 'Fjern filen').click();
  await button(page, 'Send ansøgning').click();
  await expect.poll(received).toMatchObject([{ message: MESSAGE, resume: 'https://example.org/reel' }]);
});
