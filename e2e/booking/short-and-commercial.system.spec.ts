// Covers: mfe-productions, production, upload, mail
import { readFileSync } from 'node:fs';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { roles } from '@filmhold/contracts/production/roles';
import { DAYS_FOLD, FURTHER_FOLD, toggleFold } from '../productions/parts.ts';
import { Client } from '../support/client.ts';
import { mailedLink, mailWith } from '../support/mail.ts';
import { PHONE } from '../support/page-checks.ts';
import { button, chooseFor, field, link, openTab } from '../support/parts.ts';
import { newUser, unique } from '../support/people.ts';
import { apply, samplePath } from '../support/scenes.ts';
import { countTaps } from '../support/taps.ts';
import { expect, test } from '../support/test.ts';
import { crewRow, dayButton, nextMonth, pay, turnPage } from './parts.ts';

const ROLES = roles.slice(0, 13).map(({ id }) => id);

test('a short is crewed and moved, and its crew is booked for a confidential commercial', async ({
  page,
  user,
  openPage,
}) => {
  test.slow();
  const [short, commercial] = [`Lavvande ${unique()}`, `Reklame ${unique()}`];
  const gaffer = await newUser({ fname: 'Gry' });
  const phone = await openPage(gaffer);
  for (const each of [page, phone]) await each.setViewportSize(PHONE);
  const taps = await countTaps(page);
  const days = [3, 4, 5, 10, 11, 20].map(nextMonth);

  await page.goto('/produktioner/opret');
  await field(page, 'Titel').fill(short);
  await field(page, 'Beskrivelse').fill('En opdigtet kortfilm.');
  await field(page, 'Region').selectOption('Midtjylland');
  await toggleFold(page, FURTHER_FOLD);
  await field(page, 'By').fill('Ebeltoft');
  await toggleFold(page, DAYS_FOLD);
  await turnPage(page);
  await dayButton(page, days[0]).dragTo(dayButton(page, days[2]));
  for (const day of days.slice(3)) await dayButton(page, day).click();
  await expect(page.getByText(/^6 dage:/)).toBeVisible();
  await field(page, 'Stilling').selectOption('belysningsmester');
  await button(page, 'Opret produktion').click();
  await page.waitForURL(/[\da-f]{24}$/);
  await expect(page.getByText(describeDays(days))).toBeVisible();
  const id = page.url().slice(-24);
  const others = ROLES.filter((role) => role !== 'belysningsmester').slice(0, 12);
  const positions = ['belysningsmester', ...others].map((role) => ({ role, pay: pay(3000) }));
  const body = { title: short, description: 'En opdigtet kortfilm.', location: 'Midtjylland', positions };
  await user.call('PUT /api/production/:id', { params: { id }, body });

  await test.step('the gaffer ticks her days, and all are hired at once', async () => {
    await phone.goto(`/produktioner/${id}?soeg=belysningsmester`);
    await field(phone, 'Besked').fill('Jeg har egen bil.');
    await field(phone, 'Jeg kan alle dagene').uncheck();
    for (const box of (
      await phone.getByRole('group', { name: 'Jeg kan disse dage' }).getByRole('checkbox').all()
    ).slice(0, 5))
      await box.check();
    await field(phone, 'Kontaktinformation').fill('20 00 00 07');
    await button(phone, 'Send ansøgning').click();
    await expect(phone.getByText('Ansøgning sendt!')).toBeVisible();
    await Promise.all(others.map(async (position) => apply(await newUser(), id, { position })));
    for (const { _id } of (await user.call('GET /api/production/:id/applicants', { params: { id } })).applications) {
      await user.call('PUT /api/applications/:id/status', { params: { id: _id }, body: { status: 'shortlisted' } });
    }
    await page.goto(`/produktioner/${id}/ansoegere`);
    await button(page, 'Hyr flere på én gang (13 favoritter)').click();
    await button(page, 'Hyr og send besked').click();
    await expect(page.getByText('13 er hyret')).toBeVisible();
    await mailWith(gaffer.email, '(5 dage)');
    await openTab(page, 'Hold');
    await expect(page.getByText('13 af 13 på plads.')).toBeVisible();
    await expect(crewRow(page, 'Mangler')).toContainText(`Belysningsmester${describeDays(days.slice(5))}`);
  });

  await test.step('a day is moved, and holds for her once she agrees', async () => {
    await phone.goto('/profil/job');
    await chooseFor(page, short, 'Rediger');
    await dayButton(page, days[4]).click();
    await dayButton(page, nextMonth(12)).click();
    await expect(page.getByRole('listitem', { name: /^Gry/ })).toContainText(
      describeDays([...days.slice(0, 4), nextMonth(12)]),
    );
    await button(page, 'Gem ændringer').click();
    await expect(page.getByText('13 på holdet er spurgt')).toBeVisible();
    await page.goto(`/produktioner/${id}/hold`);
    await expect(page.getByText('13 mangler at svare')).toBeVisible();
    await button(phone, 'Ja til de nye vilkår').click();
    await expect(phone.getByText('De nye vilkår gælder nu.')).toBeVisible();
    await expect(crewRow(page, 'Gry')).toContainText('Sagde ja til nye vilkår');
  });

  await test.step('13 offers for an unlisted commercial take at most 12 taps from the front page', async () => {
    await page.goto('/');
    taps.length = 0;
    await page.getByRole('banner').getByRole('button').click();
    await page.getByRole('link', { name: 'Dine produktioner' }).click();
    await chooseFor(page, short, 'Book holdet igen');
    await field(page, 'Titel').fill(commercial);
    await turnPage(page);
    await dayButton(page, nextMonth(25)).click();
    await button(page, 'Opret, og send 13 tilbud').click();
    await expect(page.getByText('13 tilbud venter på svar.')).toBeVisible();
    test.info().annotations.push({ type: 'taps', description: taps.join(' | ') });
    expect(taps.length).toBeGreaterThan(0);
    expect(taps.length).toBeLessThanOrEqual(12);
    expect((await new Client().call('GET /api/productions', { query: { q: commercial } })).total).toBe(0);
  });

  await test.step('she says yes with one tap, and confirms the call sheet', async () => {
    await phone.goto((await mailedLink(gaffer.email, '/tilbud/')).href);
    for (const seen of [
      phone.getByText(/^Tilbud fra/),
      phone.getByText('3.000 kr. pr. dag'),
      button(phone, 'Ja tak'),
    ]) {
      await expect(seen).toBeInViewport({ ratio: 1 });
    }
    await button(phone, 'Ja tak').click();
    await link(phone, 'Se Mine job').click();
    await expect(page.getByText('1 af 13 på plads.')).toBeVisible();

    await button(page, 'Skriv til holdet').click();
    await field(page, 'Besked').fill('Mødetid 06.30 ved færgen.');
    await field(page, 'Call sheet').setInputFiles(samplePath('cv.pdf'));
    await button(page, 'Send til holdet').click();
    await page.getByText('1 af 1 har ikke bekræftet').click();
    await expect(page.getByRole('list', { name: 'Har ikke bekræftet' }).getByRole('link')).toHaveAttribute(
      'href',
      'tel:+4520000007',
    );
    await mailWith(gaffer.email, 'Mødetid 06.30 ved færgen.');
    const sheet = await phone.request.get((await link(phone, 'cv.pdf').getAttribute('href'))!);
    expect(await sheet.body()).toEqual(readFileSync(samplePath('cv.pdf')));
    await button(phone, 'Jeg har læst den').click();
    await expect(page.getByText('Alle har bekræftet.')).toBeVisible();
  });
});
