// Covers: mfe-productions, mfe-profile, production, upload, mail
import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { addPerson, dayButton, nextMonth, pay, turnPage } from '../booking/parts.ts';
import { mailedLink } from '../support/mail.ts';
import { expectAccessible, PHONE } from '../support/page-checks.ts';
import { button, field, link } from '../support/parts.ts';
import { newUser, unique } from '../support/people.ts';
import { publish, samplePath } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test('a new profile is found for certain days, booked, and gets its confirmed credit', async ({
  page,
  user,
  openPage,
}) => {
  test.slow();
  const [worker, busyOne] = [await newUser({ fname: 'Gry' }), await newUser()];
  const [name, van] = [`Gry ${worker.lname}`, `varevogn${unique()}`];
  const phone = await openPage(worker);
  await phone.setViewportSize(PHONE);
  const [busy, ...days] = [2, 9, 10].map(nextMonth);
  await busyOne.call('PUT /api/crew-profile', {
    body: { visibility: 'public', roles: ['dit'], kit: van, busyDays: [days[1]] },
  });

  await test.step('she makes a profile with a cropped portrait, and marks a day', async () => {
    await phone.goto('/profil/side');
    await field(phone, 'Dit fag').selectOption('dit');
    await field(phone, 'Fyn').check();
    await phone.getByLabel(/^Portræt/).setInputFiles(samplePath('phone-portrait.jpg'));
    await button(phone, 'Brug udsnittet').click();
    await expect(phone.getByText('Dit portræt')).toBeVisible();
    await phone.getByLabel(/^Link til showreel/).fill('www.example.org/gry');
    await field(phone, 'Hvem må se siden?').selectOption('public');
    await phone.getByText('Mere om dig').click();
    await phone.getByLabel(/^Udstyr/).fill(van);
    await button(phone, 'Gem profilsiden').click();
    await expect(phone.getByText('Din profilside er gemt.')).toBeVisible();
    await expectAccessible(phone);
    await link(phone, 'Kalender').click();
    await turnPage(phone);
    await dayButton(phone, busy).click();
    await button(phone, 'Gem kalenderen').click();
    await expect(phone.getByText('Din kalender er bekræftet.')).toBeVisible();
  });

  await test.step('the directory has her, and not the one who is busy', async () => {
    await page.goto(`/folk?q=${van}`);
    await expect(page.getByRole('heading', { name: '2 personer' })).toBeVisible();
    await button(page, 'Vælg dage').click();
    await turnPage(page);
    for (const day of days) await dayButton(page, day).click();
    await button(page, 'Søg').click();
    await expect(page).toHaveURL(new RegExp(`free=${days[0]}`));
    const card = page
      .getByRole('main')
      .getByRole('listitem')
      .filter({ has: page.getByRole('heading') });
    await expect(card).toHaveText([new RegExp(`${name}.*Ledig`)]);
    await expect
      .poll(() => card.locator('img').evaluate((img: HTMLImageElement) => img.naturalWidth / img.naturalHeight))
      .toBe(1);
    await expectAccessible(page);
  });

  const { id, title } = await publish(user, { shootDays: days, positions: [{ role: 'dit', pay: pay(2500) }] });
  await test.step('the producer offers her the position in one step, and her yes makes her busy', async () => {
    await page.goto(`/produktioner/${id}/hold`);
    await addPerson(page, 'Find ledige folk');
    await page.getByRole('article', { name }).getByRole('button', { name: 'Send tilbud' }).click();
    await expect(page.getByRole('article', { name: busyOne.lname })).toHaveCount(0);
    await phone.goto((await mailedLink(worker.email, '/tilbud/')).href);
    await button(phone, 'Ja tak').click();
    await expect
      .poll(async () => (await user.call('GET /api/people', { query: { q: van, free: days[0] } })).total)
      .toBe(1);
  });

  await test.step('once the agreed days have passed, her page has the credit', async () => {
    await phone.goto(`/folk/${worker.id}`);
    await expect(phone.getByText('Sådan ser andre din side.')).toBeVisible();
    await expect(phone.getByText('Bekræftet credit')).toHaveCount(0);
    // The site's clock cannot be moved, so the two agree on a day that has passed.
    const params = { id: (await worker.call('GET /api/applications')).applications[0]._id };
    await user.call('PUT /api/applications/:id/terms', { params, body: { days: [addDays(dayOf(new Date()), -1)] } });
    await worker.call('POST /api/applications/:id/terms/answer', { params, body: { accept: true } });
    await phone.reload();
    await expect(phone.getByRole('listitem').filter({ hasText: title })).toContainText(
      `Bekræftet credit Af profilen ${user.fname} ${user.lname}`,
    );
    await expect(phone).toHaveTitle(new RegExp(`^${name}, `));
    await expectAccessible(phone);
  });
});
