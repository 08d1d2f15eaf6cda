// Covers: mfe-productions, production, mail
import { addDays } from '@filmhold/contracts/common/days';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { mailWith } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone, PHONE } from '../support/page-checks.ts';
import { button, field } from '../support/parts.ts';
import { newAddress, newUser, PASSWORD } from '../support/people.ts';
import { apply, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { crewRow, dayButton, hireFor, nextMonth, pay } from './parts.ts';

const on = (...dates) => dates.map(nextMonth);
const rowOf = (page, name) => page.getByRole('listitem', { name: new RegExp(`^${name}`) });
const crewOf = async (user, id) => (await user.call('GET /api/production/:id/crew', { params: { id } })).crew;

test.use({ viewport: PHONE });

test('a shoot with part-time crew is postponed, and each is asked for their own days', async ({
  page,
  user,
  openPage,
}) => {
  const positions = [
    { role: 'fotograf', count: 2, pay: pay(3000) },
    { role: 'scenograf', days: on(1, 3) },
    { role: 'runner' },
  ];
  const { id } = await publish(user, { shootDays: on(3, 4, 5, 10), town: 'Ebeltoft', positions });
  const [allDays, partTime, designer, applicant] = await Promise.all(
    ['Alle', 'Deltid', 'Scene', 'Søger'].map((fname) => newUser({ fname })),
  );
  await hireFor(user, id, allDays);
  await hireFor(user, id, partTime, 'fotograf', { days: on(4, 10) });
  await hireFor(user, id, designer, 'scenograf');
  await apply(applicant, id, { position: 'runner', days: on(3) });
  await user.call('POST /api/production/:id/crew', {
    params: { id },
    body: { role: 'runner', name: 'Telefon', days: on(10) },
  });
  await partTime.call('PUT /api/crew-profile', { body: { busyDays: on(12) } });

  await page.goto(`/produktioner/${id}/rediger`);
  await page.getByText('Udskyd hele optagelsen').click();
  await field(page, 'Ny første dag').fill(nextMonth(5));
  await button(page, 'Flyt alle dage').click();
  await field(page, 'By').fill('Skagen');
  await expect(page.getByRole('group', { name: 'Optagedage' })).toContainText(describeDays(on(5, 6, 7, 12)));
  await expect(rowOf(page, 'Scenograf')).toContainText(describeDays(on(3, 5)));

  await test.step('the form shows old and new days, keeps them through a reload, and lets them be changed', async () => {
    await page.reload();
    const row = rowOf(page, 'Deltid');
    await expect(row).toContainText(`Før${describeDays(on(4, 10))} (2 dage)Efter${describeDays(on(6, 12))} (2 dage)`);
    await expect(row).toContainText(`er optaget ${describeDays(on(12))}`);
    await row.getByRole('button', { name: 'Ret dagene' }).click();
    for (const day of on(12, 7)) await dayButton(row, day).click();
    await expect(row).not.toContainText('er optaget');
    await expectAccessible(page);
    await expectFitsPhone(page);
    await button(page, 'Gem ændringer').click();
    await expect(page.getByText(/3 på holdet er spurgt.*nye sted.*Giv selv besked/)).toBeVisible();
  });

  const asked = (await crewOf(user, id)).map(({ name, days, proposedTerms }) => [
    name.split(' ')[0],
    proposedTerms?.days ?? days,
  ]);
  expect(Object.fromEntries(asked)).toEqual({
    Alle: on(5, 6, 7, 12),
    Deltid: on(6, 7),
    Scene: on(3, 5),
    Telefon: on(12),
  });
  await mailWith(partTime.email, 'Nu: Skagen, Fyn');

  const phone = await openPage(partTime);
  await phone.goto('/profil/job');
  await button(phone, 'Ja til de nye vilkår').click();
  await expect(phone.getByText('De nye vilkår gælder nu.')).toBeVisible();
  await phone.goto('/profil/ansoegninger');
  await expect(phone.getByText(`${describeDays(on(6, 7))} (2 dage)`)).toBeVisible();

  await test.step('old ticks are pointed out, and a stand-in takes the days that are left', async () => {
    await page.goto(`/produktioner/${id}/ansoegere?stilling=runner`);
    await expect(page.getByText('Krydsede af for de gamle dage')).toBeVisible();
    await button(page, 'Hyr som afløser').click();
    await button(page, 'Hyr og send besked').click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByText('Vælg de dage, det gælder.')).toBeVisible();
    await dayButton(dialog, nextMonth(12)).click();
    await expect(dialog.getByText('Stillingen er allerede besat')).toBeVisible();
    for (const day of on(12, 5, 6)) await dayButton(dialog, day).click();
    await button(page, 'Hyr og send besked').click();
    await expect(page.getByText(`1 af 1 hyret · Mangler ${describeDays(on(7))}`)).toBeVisible();
  });
});

test('the producer says which day becomes which, and a position with its own days follows', async ({ page, user }) => {
  const { id } = await publish(user, { shootDays: on(3, 4), positions: [{ role: 'fotograf', days: on(3) }] });
  await hireFor(user, id, await newUser({ fname: 'Deltid' }));
  await page.goto(`/produktioner/${id}/rediger`);
  const shootDays = page.getByRole('group', { name: 'Optagedage' });
  for (const day of on(3, 20, 21)) await dayButton(shootDays, day).click();
  await expect(rowOf(page, 'Deltid')).toContainText('ingen dage tilbage');

  await page.getByLabel(/ 3\. .* bliver til$/).selectOption(nextMonth(21));
  await expect(rowOf(page, 'Fotograf')).toContainText(`Nu${describeDays(on(21))}`);
  await button(page, 'Gem ændringer').click();
  await expect(page.getByText('1 på holdet er spurgt')).toBeVisible();
  expect((await crewOf(user, id))[0].proposedTerms.days).toEqual(on(21));
});

test('a hire on a plain range is asked for the real days, and not made on pay that has since changed', async ({
  page,
  user,
}) => {
  const monday = on(8, 9, 10, 11, 12, 13, 14).find((day) => new Date(day).getUTCDay() === 1)!;
  const form = (amount) => ({
    shootStart: monday,
    shootEnd: addDays(monday, 7),
    positions: [{ role: 'fotograf', pay: pay(amount) }],
  });
  const [{ id, title }, worker] = await Promise.all([publish(user, form(3000)), newUser()]);
  await worker.call('PUT /api/crew-profile', { body: { busyDays: [monday] } });
  await apply(worker, id);
  await page.goto(`/produktioner/${id}/ansoegere`);
  await button(page, 'Hyr').click();
  const body = { title, description: 'Opdigtet.', location: 'Fyn', ...form(2000) };
  await user.call('PUT /api/production/:id', { params: { id }, body });
  await button(page, 'Brug det nye').click();
  await button(page, 'Vælg alle hverdage').click();
  await expect(page.getByText(`er optaget ${describeDays([monday])}`)).toBeVisible();
  await button(page, 'Hyr og send besked').click();
  await expect(page.getByText('er hyret og får besked')).toBeVisible();
  expect(await crewOf(user, id)).toMatchObject([
    { days: [0, 1, 2, 3, 4, 7].map((day) => addDays(monday, day)), pay: pay(2000) },
  ]);
});

test('a crew is booked again on their own pay and days, with its guests', async ({ page, user }) => {
  const positions = [{ role: 'fotograf', count: 2, pay: pay(3000) }, { role: 'runner' }];
  const { id } = await publish(user, { shootDays: on(3, 4), positions });
  await hireFor(user, id, await newUser({ fname: 'Alle' }), 'fotograf', { pay: pay(4500) });
  await hireFor(user, id, await newUser({ fname: 'Deltid' }), 'fotograf', { days: on(3) });
  const mailed = { role: 'grip', name: 'Mailet', email: newAddress(), pay: pay(2200) };
  await user.call('POST /api/production/:id/crew/batch', {
    params: { id },
    body: { members: [{ role: 'runner', name: 'Telefon', pay: pay(900) }, mailed] },
  });

  await page.goto(`/produktioner/${id}/book-igen`);
  await field(page, 'Titel').fill('Anden sæson');
  await page.getByRole('button', { name: 'Gå til næste måned' }).click();
  for (const day of on(20, 21)) await dayButton(page, day).click();
  await page.getByRole('checkbox', { name: 'Telefon' }).check();
  await button(page, 'Opret, og send 3 tilbud').click();
  const partTime = page.getByRole('group', { name: /^Deltid/ });
  await expect(partTime.getByText('Vælg de dage, det gælder.')).toBeVisible();
  await partTime.getByRole('checkbox', { name: / 21\. / }).check();
  await expectAccessible(page);
  await expectFitsPhone(page);
  await button(page, 'Opret, og send 3 tilbud').click();

  await expect(crewRow(page, 'Alle')).toContainText(/2 dage.*4\.500 kr\./);
  await expect(crewRow(page, 'Deltid')).toContainText(new RegExp(`${describeDays(on(21))}.*3\\.000 kr\\.`));
  await expect(crewRow(page, 'Telefon')).toContainText(/Gæst.*2 dage.*900 kr\./);
  await expect(crewRow(page, 'Mailet')).toContainText(/Tilbud: Venter.*2 dage.*2\.200 kr\./);
  await mailWith(mailed.email, 'Tilbud: Grip på Anden sæson');
});

test('an offer that is opened with another profile leads through a new login', async ({ page, user: _user }) => {
  const [producer, addressee] = await Promise.all([newUser(), newUser()]);
  const { id } = await publish(producer);
  const body = { role: 'fotograf', email: addressee.email };
  const { url } = await producer.call('POST /api/production/:id/offers', { params: { id }, body });
  await page.goto(url);
  await button(page, 'Skift profil').click();
  await field(page, 'Email').fill(addressee.email);
  await field(page, 'Kode').fill(PASSWORD);
  await field(page, 'Kode').press('Enter');
  await button(page, 'Ja tak').click();
  await expect(page.getByText('Du har sagt ja til tilbuddet.')).toBeVisible();
});
