// Covers: every slice
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { mailedLink } from './support/mail.ts';
import { PHONE } from './support/page-checks.ts';
import { newAddress, PASSWORD, unique } from './support/people.ts';
import { samplePath } from './support/scenes.ts';
import { expect, test } from './support/test.ts';
import { translate } from './support/translator.ts';

const field = (page: Page, label: string) => page.getByRole('main').getByLabel(label, { exact: true });
const button = (page: Page, name: string) => page.getByRole('main').getByRole('button', { name, exact: true });
const profileMenu = (page: Page) => page.getByRole('button', { name: 'Din profil' });

/** From the sign-up page, through the mailed link and the login, to wherever that leads. */
async function join(page: Page, fname: string, lname: string) {
  const email = newAddress();
  await field(page, 'Fornavn').fill(fname);
  await field(page, 'Efternavn').fill(lname);
  await field(page, 'Email').fill(email);
  await field(page, 'Kode').fill(PASSWORD);
  await field(page, 'Gentag kode').fill(PASSWORD);
  await button(page, 'Opret profil').click();
  await expect(page.getByText('Bekræft din email med det aktiveringslink')).toBeVisible();

  await page.goto((await mailedLink(email, '/profil/verificer-email')).href);
  await page.getByRole('main').getByRole('link', { name: 'Log ind' }).click();
  await field(page, 'Email').fill(email);
  await field(page, 'Kode').fill(PASSWORD);
  await button(page, 'Log ind').click();
  await expect(page).not.toHaveURL(/\/profil\/logind/);
}

/** As the person comes back to the site, and picks an entry of the menu by its whole name, badge included. */
async function returnAndChoose(page: Page, name: string) {
  await page.goto('/');
  await expect(page.getByTestId('news-dot')).toBeVisible();
  await profileMenu(page).click();
  await page.getByRole('banner').getByRole('link', { name, exact: true }).click();
}

async function write(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Besked' }).fill(text);
  await button(page, 'Send').click();
  await expect(page.getByRole('log')).toContainText(text);
  await expect(page.getByRole('textbox', { name: 'Besked' })).toBeEmpty();
}

async function postApplyAndTalk(producer: Page, worker: Page) {
  test.slow();
  const title = `Fyrtårnet ${unique()}`;
  await worker.setViewportSize(PHONE);

  await test.step('the producer signs up and posts, with a picture and two roles', async () => {
    await producer.goto('/');
    await producer.getByRole('banner').getByRole('link', { name: 'Opret profil' }).click();
    await join(producer, 'Prøve', 'Producent');
    await producer.getByRole('banner').getByRole('link', { name: 'Opret produktion' }).click();
    await field(producer, 'Titel').fill(title);
    await field(producer, 'Beskrivelse').fill('En kortfilm om en fyrpasser.');
    await field(producer, 'Region').selectOption('Nordjylland');
    await field(producer, 'Billede').setInputFiles(samplePath('phone-portrait.jpg'));
    await field(producer, 'Stilling').selectOption({ label: 'Tonemester' });
    await button(producer, 'Tilføj endnu en stilling').click();
    await field(producer, 'Stilling').last().selectOption({ label: 'Klipper' });
    await button(producer, 'Opret produktion').click();
    await expect(producer).toHaveURL(/\/produktioner\/[0-9a-f]{24}$/);
  });

  await test.step('a visitor on a phone finds it by role and region', async () => {
    await worker.goto('/');
    await field(worker, 'Fag').selectOption({ label: 'Tonemester' });
    await field(worker, 'Region').selectOption('Nordjylland');
    await button(worker, 'Søg').click();
    await expect(worker).toHaveURL(/\/produktioner\?.*location=Nordjylland/);
    await worker.getByRole('link', { name: `Se mere om ${title}` }).click();
    await expect(worker.getByRole('heading', { level: 1 })).toHaveText(title);
    const picture = worker.getByRole('main').locator('img').first();
    await expect.poll(() => picture.evaluate((img: HTMLImageElement) => img.naturalWidth)).toBeGreaterThan(0);
  });

  await test.step('the visitor signs up, is led back, and applies with a CV', async () => {
    await button(worker, 'Søg stillingen som Tonemester').click();
    await expect(worker.getByText('Du skal være logget ind for at søge')).toBeVisible();
    await worker.getByRole('main').getByRole('link', { name: 'Opret profil' }).click();
    await join(worker, 'Prøve', 'Ansøger');
    await field(worker, 'Besked').fill('Jeg har eget lydudstyr.');
    await field(worker, 'CV som fil').setInputFiles(samplePath('cv.pdf'));
    await field(worker, 'Kontaktinformation').fill('20 00 00 00');
    await button(worker, 'Send ansøgning').click();
    await expect(worker.getByText('Du har søgt denne rolle.')).toBeVisible();
  });

  await test.step('the producer sees the badge, opens the CV and starts a conversation', async () => {
    await returnAndChoose(producer, 'Dine produktioner 1 venter');
    await producer.getByRole('button', { name: 'Vis ansøgninger til Tonemester' }).click();
    const application = producer.getByRole('article', { name: 'Prøve Ansøger' });
    await expect(application).toContainText('Jeg har eget lydudstyr.');
    await expect(producer.getByTestId('news-dot')).toBeHidden();

    const download = producer.waitForEvent('download');
    await application.getByRole('link', { name: 'cv.pdf' }).click();
    expect(readFileSync(await (await download).path())).toEqual(readFileSync(samplePath('cv.pdf')));

    await application.getByRole('button', { name: 'Send besked' }).click();
    await producer.getByRole('dialog').getByRole('button', { name: 'Send besked' }).click();
    await expect(producer.getByRole('log')).toContainText('Tak for din ansøgning');
    await write(producer, 'Kan du mandag?');
    await producer.goto('/om');
  });

  await test.step('both write, and each has the right unread count', async () => {
    await returnAndChoose(worker, 'Beskeder 2 ulæste');
    await worker.getByRole('list', { name: 'Samtaler' }).getByRole('link', { name: title }).click();
    await expect(worker.getByRole('log')).toContainText('Kan du mandag?');
    await expect(worker.getByTestId('news-dot')).toBeHidden();
    await write(worker, 'Mandag passer fint.');

    await returnAndChoose(producer, 'Beskeder 1 ulæst');
    await producer.getByRole('list', { name: 'Samtaler' }).getByRole('link', { name: title }).click();
    await expect(producer.getByRole('log')).toContainText('Mandag passer fint.');
    await expect(producer.getByTestId('news-dot')).toBeHidden();
  });
}

test('a producer posts a production, a worker finds it and applies, and they talk', async ({ page, openPage }) => {
  await postApplyAndTalk(page, await openPage());
});

test('they do the same in browsers that translate each page', { tag: '@system' }, async ({ page, openPage }) => {
  const worker = await openPage();
  await Promise.all([translate(page), translate(worker)]);
  await postApplyAndTalk(page, worker);
  await expect(page.getByRole('log').locator('font font').last()).toBeVisible();
});
