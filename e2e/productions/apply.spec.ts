// Covers: mfe-productions, mfe-profile, production, messaging, upload
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { signIn } from '../support/client.ts';
import { expectAccessible, expectFitsPhone, refuse } from '../support/page-checks.ts';
import { newUser, PASSWORD } from '../support/people.ts';
import { apply, publish, samplePath, uploadResume } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { button, dropRequests, field, fileOf, holdBack, logInAgain } from './parts.ts';

const LINK = 'Link til showreel eller CV';

async function openForm(page: Page) {
  const producer = await newUser();
  const { id, path } = await publish(producer);
  await page.goto(path);
  await button(page, 'Søg stillingen som Fotograf').click();
  return async () => {
    const { production } = await producer.call('GET /api/production/:id', { params: { id } });
    return production.positions[0]!.applications;
  };
}

async function fillForm(page: Page) {
  await field(page, 'Besked').fill('Jeg er ledig i marts.');
  await field(page, 'Kontaktinformation').fill('a@example.org, b@example.org / 20 00 00 00');
}

test('an application is checked, sent once, and updated from its earlier values', async ({ page, user }) => {
  await page.clock.install();
  const received = await openForm(page);
  await expect(field(page, 'Kontaktinformation')).toHaveValue(user.email);
  await field(page, 'Kontaktinformation').clear();
  await field(page, LINK).fill('ikke et link');
  await button(page, 'Send ansøgning').click();
  await expect(field(page, 'Besked')).toBeFocused();
  await expect(field(page, 'Besked')).toHaveAccessibleDescription(/Besked er påkrævet\./);
  await expect(field(page, LINK)).toHaveAccessibleDescription(/Linket ser ikke rigtigt ud/);
  await expect(field(page, 'Kontaktinformation')).toHaveAccessibleDescription(/Kontaktinformation er påkrævet\./);
  await expectAccessible(page);
  await expectFitsPhone(page);

  await fillForm(page);
  await field(page, LINK).fill('www.example.org/showreel');
  const release = await holdBack(page, '**/api/production/apply');
  const sent = page.waitForRequest('**/api/production/apply');
  await button(page, 'Send ansøgning').dblclick();
  await sent;
  await page.clock.pauseAt(Date.now() + 10_000);
  release();
  await expect(page.getByText('Ansøgning sendt!')).toBeVisible();
  await page.clock.runFor(999);
  await expect(page.getByRole('form')).toBeVisible();
  await page.clock.runFor(1);
  await expect(page.getByRole('form')).toHaveCount(0);
  await page.clock.resume();
  await expect(page.getByText('Du har søgt denne rolle.')).toHaveCount(1);
  await expect(button(page, 'Opdater ansøgning som Fotograf')).toBeFocused();
  await expect(button(page, 'Søg stillingen som Klipper')).toBeVisible();

  await page.keyboard.press('Enter');
  await field(page, 'Besked').fill('Fortrudt.');
  await button(page, 'Annuller').click();
  await button(page, 'Kassér kladden').click();
  await button(page, 'Opdater ansøgning som Fotograf').click();
  await expect(field(page, 'Besked')).toHaveValue('Jeg er ledig i marts.');
  await expect(field(page, LINK)).toHaveValue('https://www.example.org/showreel');
  await expect(field(page, 'Kontaktinformation')).toHaveValue('a@example.org, b@example.org / 20 00 00 00');
  await field(page, 'Besked').fill('Også i april.');
  await button(page, 'Opdater ansøgning').click();
  await expect.poll(received).toMatchObject([{ userId: user.id, message: 'Også i april.' }]);
});

test('a bad CV stops the form, and a good one is waited for', async ({ page, user }) => {
  const received = await openForm(page);
  const cv = field(page, 'CV som fil');
  await fillForm(page);
  await cv.setInputFiles(fileOf('tom.pdf', ''));
  await expect(cv).toHaveAccessibleDescription(/CV-upload fejlede: .*tom/);
  await button(page, 'Send ansøgning').click();
  await expect(page.getByText('Kunne ikke sende ansøgning.')).toBeVisible();
  await expect(cv).toBeFocused();
  expect(await received()).toEqual([]);

  const name = 'CV på dansk (Ærø).pdf';
  const release = await holdBack(page, '**/api/uploadresume');
  await cv.setInputFiles(fileOf(name, readFileSync(samplePath('cv.pdf'))));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Send ansøgning').click();
  release();
  await expect.poll(received).toMatchObject([{ userId: user.id, resumeFile: { name } }]);

  await expect(page.getByRole('form')).toHaveCount(0);
  await button(page, 'Opdater ansøgning som Fotograf').click();
  await expect(page.getByText(name)).toBeVisible();
  await button(page, 'Fjern filen').click();
  await expect(field(page, LINK)).toHaveValue('');
  await button(page, 'Opdater ansøgning').click();
  await expect.poll(received).toMatchObject([{ resume: '' }]);
});

test('a new application is offered the last CV and contact info', async ({ page, user }) => {
  const other = await publish(await newUser());
  const resume = await uploadResume(user);
  await apply(user, other.id, { resume, contactinfo: 'Mit gamle nummer' });
  await apply(user, other.id, { position: 'klipper', contactinfo: '30 00 00 00' });
  const received = await openForm(page);
  await expect(field(page, 'Besked')).toHaveValue('');
  await expect(page.getByText('cv.pdf')).toBeVisible();
  await field(page, 'Besked').fill('Mig igen.');
  await button(page, 'Send ansøgning').click();
  await expect.poll(received).toMatchObject([{ resume, contactinfo: '30 00 00 00' }]);
});

test('the text outlives a failed send and a login half-way', { tag: '@system' }, async ({ page, user }) => {
  const received = await openForm(page);
  await fillForm(page);
  await dropRequests(page, '**/api/production/apply');
  await button(page, 'Send ansøgning').click();
  await expect(page.getByRole('alert')).toHaveText('Kunne ikke sende ansøgning.');
  await refuse(page, '**/api/production/apply', { status: 429, message: 'Vent lidt.' });
  await button(page, 'Send ansøgning').click();
  await expect(page.getByRole('alert')).toHaveText('Kunne ikke sende ansøgning. Vent lidt.');
  await page.unrouteAll();

  await page.context().clearCookies();
  await button(page, 'Send ansøgning').click();
  await expect(page.getByText('Du skal være logget ind for at søge')).toBeVisible();
  await logInAgain(page, user.email, PASSWORD);
  await button(page, 'Send ansøgning').click();
  await expect.poll(received).toMatchObject([{ message: 'Jeg er ledig i marts.' }]);
});

test("if the form's code cannot be fetched, trying again opens it", { tag: '@system' }, async ({ page }) => {
  await signIn(page, await newUser());
  await dropRequests(page, '**/apply-form-*.js');
  await openForm(page);
  await expect(page.getByText('Kunne ikke hente formularen.')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Prøv igen').click();
  await expect(field(page, 'Besked')).toBeVisible();
});

test('a block leaves no form to update the application in', async ({ page, user }) => {
  const producer = await newUser();
  const { id, path } = await publish(producer);
  await apply(user, id);
  const body = { role: 'fotograf', userId: user.id };
  const { offerId } = await producer.call('POST /api/production/:id/offers', { params: { id }, body });
  await user.call('POST /api/blocks', { body: { offerId } });
  await expect.poll(() => user.call('GET /api/applications')).toMatchObject({ applications: [{ blocked: true }] });
  await page.goto(`${path}?soeg=fotograf`);
  await expect(page.getByText('Du har søgt denne rolle.')).toBeVisible();
  await expect(page.locator('#fotograf').getByRole('button')).toHaveCount(0);
});
