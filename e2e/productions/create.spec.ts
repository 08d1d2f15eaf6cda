// Covers: mfe-productions, mfe-profile, production, upload
import { writeFile } from 'node:fs/promises';
import { expectAccessible, expectFitsPhone, refuse } from '../support/page-checks.ts';
import { PASSWORD, type User } from '../support/people.ts';
import { samplePath } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import {
  button,
  dropRequests,
  expectLeadsBack,
  field,
  fileOf,
  fillProduction,
  holdBack,
  link,
  logInAgain,
  naturalSize,
  PRODUCTION_PAGE,
} from './parts.ts';

const PATH = '/produktioner/opret';
const ADD = '**/api/production/add';

const productionsOf = async (user: User) => (await user.call('GET /api/profileproductions')).productions;

test('a visitor is warned, with links to login and sign-up', async ({ page }) => {
  await refuse(page, '**/api/currentuser');
  await page.goto(PATH);
  await expect(page.getByText('Vi kan ikke se, om du er logget ind.')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Prøv igen').click();

  await expect(page.getByText('Du skal være logget ind for at oprette en produktion.')).toBeVisible();
  await expectLeadsBack(link(page, 'Log ind'), '/profil/logind', PATH);
  await expectLeadsBack(link(page, 'Opret profil'), '/profil/opret', PATH);
  await expect(field(page, 'Titel')).toHaveCount(0);
});

test('the form checks its fields, adds and removes positions, and posts once', async ({ page, user }) => {
  await page.goto(PATH);
  await expect(field(page, 'Region').getByRole('option')).toHaveText([
    'Vælg region',
    'Hovedstaden',
    'Nordjylland',
    'Midtjylland',
    'Sydjylland',
    'Fyn',
    'Bornholm',
    'Sjælland',
  ]);
  await button(page, 'Opret produktion').click();
  await expect(page.getByRole('alert')).toHaveText('Alle felter og mindst én rolle skal udfyldes.');
  await expect(field(page, 'Titel')).toBeFocused();
  await expect(page.locator('[aria-invalid]')).toHaveCount(4);
  await expect(field(page, 'Stilling')).toHaveAccessibleDescription(
    'Du skal tilføje mindst én stilling for at oprette produktionen.',
  );
  await expect(button(page, 'Udfyld nuværende roller først')).toBeDisabled();
  await expect(page.getByRole('button', { name: 'Fjern stilling' })).toHaveCount(0);
  await expectAccessible(page);

  await fillProduction(page, 'x'.repeat(151));
  await expect(field(page, 'Titel')).toHaveAccessibleDescription('Teksten må højst være 150 tegn.');
  await field(page, 'Titel').fill('Tidevand');
  await button(page, 'Tilføj endnu en stilling').click();
  await expect(button(page, 'Udfyld nuværende roller først')).toBeDisabled();
  const second = page.getByRole('group', { name: 'Stilling 2' });
  await expect(field(second, 'Stilling')).toBeFocused();
  await expect(second.locator('option[value=fotograf]')).toBeDisabled();
  await field(second, 'Stilling').selectOption('Tonemester');
  await field(second, 'Om stillingen').fill('Eget grej.');
  await expectFitsPhone(page);
  await button(page, 'Fjern stilling 1').click();
  await expect(field(page, 'Stilling')).toBeFocused();
  await expect(page.getByRole('alert')).toHaveCount(0);

  const release = await holdBack(page, ADD);
  await button(page, 'Opret produktion').dblclick();
  await expect(button(page, 'Opretter...')).toBeDisabled();
  release();
  await expect(page).toHaveURL(PRODUCTION_PAGE);
  await expect(page.getByText('Produktion oprettet!')).toBeVisible();
  expect(await productionsOf(user)).toMatchObject([
    { title: 'Tidevand', img: null, positions: [{ role: 'tonemester', description: 'Eget grej.' }] },
  ]);
  await page.goBack();
  await expect(field(page, 'Titel')).toHaveValue('');
});

test('a bad picture stops the submission and names the cause; a phone picture is previewed', async ({ page, user }) => {
  await page.goto(PATH);
  await fillProduction(page, 'Med billede');
  const picture = field(page, 'Billede');
  const failure = page.getByRole('alert');

  // From the disk, since Playwright is slow to pass so large a buffer.
  const tooLarge = test.info().outputPath('stor.jpg');
  await writeFile(tooLarge, Buffer.alloc(25 * 1024 * 1024 + 1));
  await picture.setInputFiles(tooLarge);
  await expect(failure).toHaveText('Billed-upload fejlede: Filen er for stor. Den må højst fylde 25 MB.');
  await dropRequests(page, '**/api/uploadadimage');
  await picture.setInputFiles(samplePath('phone-portrait.jpg'));
  await expect(failure).toHaveText('Billed-upload fejlede: Forbindelsen blev afbrudt.');
  await page.unrouteAll();

  const refused = page.waitForResponse('**/api/uploadadimage');
  await picture.setInputFiles(fileOf('noter.jpg', 'Ikke et billede', 'image/jpeg'));
  await expect(failure).toHaveText(`Billed-upload fejlede: ${(await (await refused).json()).message}`);
  await button(page, 'Opret produktion').click();
  await expect(picture).toBeFocused();
  await expect(field(page, 'Titel')).toHaveValue('Med billede');
  expect(await productionsOf(user)).toEqual([]);

  const preview = page.getByRole('img', { name: 'Forhåndsvisning' });
  await picture.setInputFiles(samplePath('heic-named-as.jpeg'));
  expect((await naturalSize(preview)).width).toBeGreaterThan(0);
  await button(page, 'Fjern filen').click();
  await expect(preview).toHaveCount(0);

  const release = await holdBack(page, '**/api/uploadadimage');
  await picture.setInputFiles(samplePath('phone-portrait.jpg'));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Opret produktion').click();
  release();
  const { width, height } = await naturalSize(page.getByRole('img', { name: 'Billede fra Med billede' }));
  expect(height).toBeGreaterThan(width);
  await expect(page.getByRole('img', { name: 'Billede fra Med billede' })).toHaveCSS('object-fit', 'contain');
});

test(
  'the text and the picture outlive every failure, and a login half-way',
  { tag: '@system' },
  async ({ page, user }) => {
    await page.goto(PATH);
    await fillProduction(page, 'Kladde');
    await button(page, 'Tilføj endnu en stilling').click();
    await field(page, 'Stilling').last().selectOption('Klipper');
    await field(page, 'Billede').setInputFiles(samplePath('phone-portrait.jpg'));

    const failures = [
      [() => refuse(page, ADD, { status: 429, message: 'Vent til i morgen.' }), 'Vent til i morgen.'],
      [() => refuse(page, ADD), 'Noget gik galt.'],
      [() => dropRequests(page, ADD), 'Serverfejl.'],
    ] as const;
    for (const [cause, text] of failures) {
      await cause();
      await button(page, 'Opret produktion').click();
      await expect(page.getByRole('alert')).toHaveText(text);
      await page.unrouteAll();
    }

    await page.context().clearCookies();
    await button(page, 'Opret produktion').click();
    await logInAgain(page, user.email, PASSWORD);
    await expect(page.getByRole('img', { name: 'Forhåndsvisning' })).toBeVisible();
    await button(page, 'Opret produktion').click();
    await expect(page).toHaveURL(PRODUCTION_PAGE);
    expect(await productionsOf(user)).toMatchObject([
      { title: 'Kladde', img: expect.any(String), positions: [{ role: 'fotograf' }, { role: 'klipper' }] },
    ]);
  },
);
