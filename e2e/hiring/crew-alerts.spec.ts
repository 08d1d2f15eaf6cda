// Covers: mfe-productions, mfe-profile, mfe-messages, production, messaging, mail
import { readFile } from 'node:fs/promises';
import { button, field, link, logInAgain } from '../productions/parts.ts';
import { mailedLink, mailWith } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone, refuse } from '../support/page-checks.ts';
import { logIn, newAddress, newUser, PASSWORD, unique } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test('from an empty search, through a login and a job alert, to a hire', { tag: '@system' }, async ({ page }) => {
  test.slow();
  const [worker, producer] = await Promise.all([newUser(), newUser()]);
  const word = `x${unique()}`;

  await test.step('a visitor asks for an alert, and has it after logging in', async () => {
    await page.goto(`/produktioner?role=tonemester&q=${word}&paid=true`);
    await expect(page.getByText('Ingen produktioner fundet.')).toBeVisible();
    await button(page, 'Opret jobagent').click();
    await expectAccessible(page);
    await logInAgain(page, worker.email, PASSWORD);
    await expect(button(page, 'Jobagent oprettet')).toBeVisible();
    const { alerts } = await worker.call('GET /api/alerts');
    expect(alerts).toMatchObject([{ roles: ['tonemester'], q: word, paidOnly: true, frequency: 'instant' }]);
  });

  const { title, path } = await publish(producer, {
    description: word,
    shootStart: '2098-03-29',
    shootEnd: '2098-03-31',
    positions: [{ role: 'tonemester', pay: { type: 'overenskomst' } }],
  });

  await test.step('the mail leads to the posting, and the worker applies', async () => {
    await page.goto((await mailedLink(worker.email, path)).href);
    await button(page, 'Søg stillingen som Tonemester').click();
    await field(page, 'Besked').fill('Jeg har eget udstyr.');
    await field(page, 'Kontaktinformation').fill('20 00 00 00');
    await button(page, 'Send ansøgning').click();
    await expect(page.getByText('Du har søgt denne rolle.')).toBeVisible();
    await expect(page.getByRole('form')).toHaveCount(0);
  });

  await test.step('the open page follows the hire', async () => {
    const { applications } = await worker.call('GET /api/applications');
    await producer.call('PUT /api/applications/:id/status', {
      params: { id: applications[0]!._id },
      body: { status: 'hired', message: 'Velkommen på holdet!' },
    });
    await expect(page.getByText('Du er hyret til stillingen.')).toBeVisible();
    await expect(page.getByText('Alle stillinger er besat.')).toBeVisible();
    await mailWith(worker.email, `Du er hyret til ${title}`);
  });

  await test.step('the hire has a message, a calendar file and a conversation', async () => {
    await link(page, 'Mine job').click();
    await expect(page.getByText('Hyret', { exact: true })).toBeVisible();
    await expect(page.getByRole('blockquote')).toHaveText('Velkommen på holdet!');
    const download = page.waitForEvent('download');
    await button(page, `Mere om Tonemester på ${title}`).click();
    await link(page, 'Føj til kalender').click();
    expect(await readFile(await (await download).path(), 'utf8')).toContain('DTSTART;VALUE=DATE:20980329');
    await button(page, `Mere om Tonemester på ${title}`).click();
    await link(page, 'Gå til samtalen').click();
    await expect(page).toHaveURL(/\/profil\/beskeder\?samtale=\w+$/);
    await expect(page.getByRole('textbox', { name: 'Besked' })).toBeVisible();
  });
});

test('an alert is made in one click, set to daily, deleted and brought back', async ({ page, user }) => {
  const word = `x${unique()}`;
  await publish(await newUser(), { description: word, productionType: 'serie' });
  const search = `/produktioner?location=Fyn&q=${word}&type=serie`;
  const stored = async () => (await user.call('GET /api/alerts')).alerts;

  await page.goto(search);
  await expect(page.getByRole('article')).toHaveCount(1);
  await refuse(page, '**/api/alerts', { status: 409, message: 'Slet en først.' });
  await button(page, 'Opret jobagent').click();
  await expect(page.getByRole('alert')).toHaveText('Kunne ikke oprette jobagenten. Slet en først.');
  await page.unrouteAll();
  await button(page, 'Opret jobagent').dblclick();
  await link(page, 'Se dine jobagenter').click();
  await expect(page).toHaveTitle('Jobagenter · Filmhold');
  await expect(page.getByRole('article')).toContainText(`Fyn · Serie · „${word}“`);
  await field(page, 'Hvor ofte').selectOption('Én mail om dagen');
  await expect.poll(stored).toMatchObject([{ frequency: 'daily' }]);
  await expectAccessible(page);
  await expectFitsPhone(page);

  // The search knows its alert, so a second click cannot undo the frequency.
  await link(page, 'Alle fag').click();
  await expect(page).toHaveURL(search);
  await link(page, 'Se din jobagent').click();

  await button(page, 'Slet').click();
  await expect(page.getByText('Du har ingen jobagenter.')).toBeVisible();
  expect(await stored()).toEqual([]);
  await button(page, 'Fortryd').click();
  await expect(field(page, 'Hvor ofte')).toHaveValue('daily');
  expect(await stored()).toMatchObject([{ location: 'Fyn', q: word, type: 'serie' }]);
});

test('an alert has the filters that are chosen, is named, and stays stopped until it is resumed', async ({
  page,
  user,
}) => {
  const word = `x${unique()}`;
  const name = `Klipper · Fyn · „${word}“`;
  await page.goto('/produktioner');
  await field(page, 'Fag').selectOption('Klipper');
  await field(page, 'Region').selectOption('Fyn');
  await field(page, 'Søgeord').fill(word);
  await button(page, 'Opret jobagent').click();
  await expect(page.getByText(`Du får en mail, så snart et nyt opslag passer til ${name}.`)).toBeVisible();
  expect((await user.call('GET /api/alerts')).alerts).toMatchObject([{ roles: ['klipper'], location: 'Fyn', q: word }]);

  const { title } = await publish(await newUser(), { description: word });
  expect((await mailWith(user.email, title)).Text).toContain(name);
  await page.goto((await mailedLink(user.email, '/profil/afmeld')).href);
  await page.getByRole('main').getByRole('button').first().click();
  await expect.poll(async () => (await user.call('GET /api/alerts')).alerts).toMatchObject([{ paused: true }]);

  await page.goto('/profil/jobagenter');
  await expect(page.getByRole('article', { name })).toContainText('På pause');
  await button(page, 'Genoptag').click();
  await expect(field(page, 'Hvor ofte')).toHaveValue('instant');
  await mailWith(user.email, (await publish(await newUser(), { description: word })).title);
});

test(
  'a visitor who confirms in another browser is led back to the alert',
  { tag: '@system' },
  async ({ page, openPage }) => {
    const [word, email] = [`x${unique()}`, newAddress()];
    await page.goto(`/produktioner?q=${word}`);
    await button(page, 'Opret jobagent').click();
    await link(page, 'Opret profil').click();
    const fields = { Fornavn: 'Test', Efternavn: 'Bruger', Email: email, Kode: PASSWORD, 'Gentag kode': PASSWORD };
    for (const [label, value] of Object.entries(fields)) await field(page, label).fill(value);
    await button(page, 'Opret profil').click();

    const other = await openPage();
    await other.goto((await mailedLink(email, '/profil/verificer-email')).href);
    await link(other, 'Log ind').click();
    await field(other, 'Email').fill(email);
    await field(other, 'Kode').fill(PASSWORD);
    await button(other, 'Log ind').click();

    // The address alone makes no alert, since anyone could send a link to it.
    await expect(other.getByText('Der mangler kun ét tryk')).toContainText(word);
    const worker = await logIn(email);
    expect((await worker.call('GET /api/alerts')).alerts).toEqual([]);
    await button(other, 'Opret jobagent').click();
    await expect(button(other, 'Jobagent oprettet')).toBeVisible();
    expect((await worker.call('GET /api/alerts')).alerts).toMatchObject([{ q: word }]);
  },
);

test('the page says so while mails from alerts are turned off', async ({ page, user }) => {
  await user.call('POST /api/alerts', { body: { q: 'findesikke', frequency: 'daily' } });
  await user.call('PUT /api/mail-choices', { body: { jobAlerts: false } });
  await page.goto('/profil/job');
  await link(page, 'Jobagenter').click();
  await expect(page.getByText('Du får ingen mails fra dine jobagenter')).toBeVisible();
});
