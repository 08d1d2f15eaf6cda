// Covers: mfe-productions, production, upload, mail
import { addDays } from '@filmhold/contracts/common/days';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { loseReply } from '../support/lost-replies.ts';
import { mailWith } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone, PHONE } from '../support/page-checks.ts';
import { AWKWARD, button, chooseFor, field, link } from '../support/parts.ts';
import { newUser } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { addPerson, dayButton, hireFor, nextMonth, pay } from './parts.ts';

const shoot = { shootDays: [3, 4, 20].map(nextMonth), positions: [{ role: 'fotograf', count: 2, pay: pay(3000) }] };

test('a guest is on the page, the print and the spreadsheet', async ({ page, user }) => {
  const { id, title } = await publish(user, shoot);
  await hireFor(user, id, await newUser({ lname: AWKWARD.slice(0, 90) }));
  await page.goto(`/produktioner/${id}/hold`);
  await addPerson(page, 'Tilføj en gæst');
  await field(page, 'Navn').fill('Test Telefon');
  await field(page, 'Telefon').fill('0045 20 00 00 09');
  await loseReply(page, '**/api/production/*/crew');
  await button(page, 'Sæt på holdet').click();
  await expect(page.getByText('2 af 2 på plads.')).toBeVisible();
  await expectAccessible(page);
  await expectFitsPhone(page);
  const download = page.waitForEvent('download');
  await chooseFor(page, title, 'Hent til Excel');
  expect((await download).suggestedFilename()).toBe('holdliste.xlsx');

  await page.emulateMedia({ media: 'print' });
  await expect(link(page, '0045 20 00 00 09')).toBeVisible();
  for (const hidden of [page.getByText('3.000 kr.').first(), page.getByRole('banner'), page.getByRole('button')]) {
    await expect(hidden).toBeHidden();
  }
  await page.emulateMedia({ media: null });
  await chooseFor(page, 'Test Telefon', 'Fjern fra holdet');
  await button(page, 'Ja, fjern').click();
  await expect(page.getByText('1 af 2 på plads.')).toBeVisible();
});

test('the print shows a member’s contact info only once they share it with the crew', async ({ page, user }) => {
  const [{ id }, worker] = await Promise.all([publish(user, shoot), newUser()]);
  await hireFor(user, id, worker);
  const [{ _id, contactinfo }] = (await user.call('GET /api/production/:id/crew', { params: { id } })).crew;
  await page.goto(`/produktioner/${id}/hold`);
  const contact = page.getByRole('table').getByText(contactinfo);
  await expect(contact).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(contact).toBeHidden();

  await worker.call('PUT /api/applications/:id/sharing', { params: { id: _id }, body: { sharesContact: true } });
  await page.reload();
  // A reload puts the page back on screen, where the manager always sees the contact info.
  await page.emulateMedia({ media: 'print' });
  await expect(contact).toBeVisible();
  await expect(page.getByRole('banner')).toBeHidden();
});

test('a calendar link can be added on an iPhone and in Google Calendar', async ({ page, user }) => {
  const producer = await newUser();
  await hireFor(producer, (await publish(producer, shoot)).id, user);
  await page.goto('/profil/job');
  await page.getByText('Få dine job i telefonens kalender').click();
  await button(page, 'Lav et kalenderlink').click();
  const webcal = (await field(page, 'Dit kalenderlink').inputValue()).replace('http', 'webcal');
  await expect(link(page, 'iPhone, Mac og Outlook')).toHaveAttribute('href', webcal);
  const google = new URL(await link(page, 'Android og Google Kalender').getAttribute('href'));
  expect([google.host, google.searchParams.get('cid')]).toEqual(['calendar.google.com', webcal]);
  await expect(page.getByText('op til et døgn')).toBeVisible();
  await expectFitsPhone(page);
});

test('a proposal that is swapped on screen must be read again, and a drop-out leaves a word', async ({
  page,
  user,
  openPage,
}) => {
  const [{ id, title }, worker] = await Promise.all([publish(user, shoot), newUser()]);
  const applicationId = await hireFor(user, id, worker);
  const phone = await openPage(worker);
  await phone.goto('/profil/job');
  await page.goto(`/produktioner/${id}/hold`);
  await chooseFor(page, `${worker.fname} ${worker.lname}`, 'Foreslå nye vilkår');
  await field(page, 'Beløb i kr.').fill('tre');
  await button(page, 'Send forslag').click();
  await expect(page.getByText('Skriv beløbet i kroner')).toBeVisible();
  await field(page, 'Beløb i kr.').fill('2.800');
  await button(page, 'Send forslag').click();
  await expect(phone.getByText('2.800 kr. pr. dag (før: Fast honorar, 3.000')).toBeVisible();
  await expectAccessible(phone);
  await expectFitsPhone(phone);

  await user.call('PUT /api/applications/:id/terms', { params: { id: applicationId }, body: { pay: pay(28) } });
  await button(phone, 'Jeg har læst det nye forslag').click();
  await button(phone, 'Nej, behold de gamle').click();
  await expect(page.getByText('Sagde nej til nye vilkår')).toBeVisible();

  await phone.getByText('Få dine job i telefonens kalender').click();
  await button(phone, 'Lav et kalenderlink').click();
  const feed = await fetch(await field(phone, 'Dit kalenderlink').inputValue());
  expect((await feed.text()).match(/BEGIN:VEVENT/g)).toHaveLength(2);
  await chooseFor(phone, `Fotograf på ${title}`, 'Meld fra');
  await field(phone, 'Et ord til produktionen').fill('Jeg har brækket armen.');
  await phone.getByRole('dialog').getByRole('button', { name: 'Meld fra' }).click();
  await expect(phone.getByText('Du har ingen job på vej.')).toBeVisible();
  await mailWith(user.email, 'Jeg har brækket armen.');
  await phone.goto(`/produktioner/${id}/hold`);
  await expect(phone.getByText('Du er ikke på dette hold.')).toBeVisible();
});

test.describe('on a touch screen far from Denmark', () => {
  test.use({ hasTouch: true, viewport: PHONE, timezoneId: 'Pacific/Honolulu' });

  test('a finger drags a run, a position gets its own days, and no range can replace the list', async ({
    page,
    user,
  }) => {
    const { id } = await publish(user, { shootDays: [nextMonth(1)] });
    await page.goto(`/produktioner/${id}/rediger`);
    const shootDays = page.getByRole('group', { name: 'Optagedage' });
    const monday = [8, 9, 10, 11, 12, 13, 14].map(nextMonth).find((day) => new Date(day).getUTCDay() === 1)!;
    await dayButton(shootDays, monday).scrollIntoViewIfNeeded();
    const { x, y, width } = (await dayButton(shootDays, monday).boundingBox())!;
    const touch = await page.context().newCDPSession(page);
    for (const step of [0, 1, 2, 3, 4]) {
      const touchPoints = [{ x: x + width * (0.5 + step / 2), y: y + 20 }];
      await touch.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    // A finger that is lifted while it moves makes a fling, and the next tap would only stop that.
    await page.waitForTimeout(200);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(shootDays).toContainText('4 dage:');
    await dayButton(shootDays, nextMonth(1)).tap();
    const run = [0, 1, 2].map((offset) => addDays(monday, offset));
    await expect(shootDays).toContainText(`3 dage: ${describeDays(run)}`);

    const position = page.getByRole('group', { name: 'Stilling 1' });
    await position.getByText('Detaljer').tap();
    await field(position, 'Dage').selectOption('own');
    await dayButton(position, nextMonth(2)).tap();
    await expect(position.getByText('Uden for optagelserne')).toBeVisible();
    await expect(field(page, 'Sidste optagedag').or(button(page, 'Jeg kender kun perioden'))).toBeHidden();
    await button(page, 'Gem ændringer').tap();
    await expect(page.getByText('Ændringerne er gemt.')).toBeVisible();
    expect((await user.call('GET /api/production/:id', { params: { id } })).production).toMatchObject({
      shootDays: run,
      positions: [{ days: [nextMonth(2), ...run] }, { days: null }],
    });
  });
});
