// Covers: mfe-productions, mfe-profile, mfe-messages, production, messaging, mail
import { signUpFields, submit } from '../profile/parts.ts';
import { signIn } from '../support/client.ts';
import { loseReply } from '../support/lost-replies.ts';
import { mailedLink, mailWith } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone, refuse } from '../support/page-checks.ts';
import { button, chooseFor, field, link } from '../support/parts.ts';
import { admin, newAddress, newUser, PASSWORD, unique } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { addPerson, dayButton, hireFor, nextMonth, pay } from './parts.ts';

const shoot = { shootDays: [3, 4].map(nextMonth), positions: [{ role: 'fotograf', count: 2, pay: pay(3000) }] };

test('a link by text message brings someone new through sign-up and back, and talking opens a conversation', async ({
  page,
  user,
  openPage,
}) => {
  const { id } = await publish(user, { ...shoot, listed: false });
  await page.goto(`/produktioner/${id}/hold`);
  await addPerson(page, 'Send et tilbud');
  await field(page, 'Til').selectOption('link');
  await field(page, 'Navn').fill('Fra telefonbogen');
  await button(page, 'Ret dage og løn').click();
  await dayButton(page, nextMonth(4)).click();
  await field(page, 'Beløb i kr.').fill('4.500,-');
  await expectAccessible(page);
  await expectFitsPhone(page);
  await loseReply(page, '**/api/production/*/offers');
  await button(page, 'Send tilbud').click();
  const url = await field(page, 'Link til tilbuddet').inputValue();
  await page.keyboard.press('Escape');
  await expect(page.getByText('1 tilbud venter på svar.')).toBeVisible();

  const phone = await openPage();
  await phone.goto(url);
  await expect(phone.getByText('4.500 kr. pr. dag')).toBeVisible();
  await expectAccessible(phone);
  await link(phone, 'Opret en gratis profil').click();
  const email = newAddress();
  await submit(phone, 'Opret profil', signUpFields(email));
  await phone.goto((await mailedLink(email, '/profil/verificer-email')).href);
  await link(phone, 'Log ind').click();
  await submit(phone, 'Log ind', { Email: email, Kode: PASSWORD });
  await phone.getByText('Skriv en besked med dit svar').click();
  await field(phone, 'Besked').fill('Er der overnatning?');
  await button(phone, 'Lad os tale').click();
  await expect(page.getByText('Vil tale om det')).toBeVisible();
  await expect
    .poll(async () => (await user.call('GET /api/conversations')).conversations[0]?.lastMessage.content)
    .toBe('Er der overnatning?');

  await loseReply(phone, '**/answer');
  await button(phone, 'Ja tak').click();
  await expect(phone.getByText('Du har sagt ja til tilbuddet.')).toBeVisible();
  await mailWith(user.email, 'har sagt ja til tilbuddet');
  await expect(page.getByRole('row', { name: /Mangler/ }).getByRole('cell', { name: /^\d$/ })).toHaveText(['1', '2']);
});

test('an unwanted offer is declined, refused and reported from its mail, and blocked after a login', async ({
  openPage,
}) => {
  const [producer, worker] = await Promise.all([newUser(), newUser()]);
  const { id } = await publish(producer, { ...shoot, listed: false });
  const body = { role: 'fotograf', email: worker.email, message: `Uønsket ${unique()}` };
  await producer.call('POST /api/production/:id/offers', { params: { id }, body });
  const page = await openPage();
  await page.goto((await mailedLink(worker.email, '/tilbud/')).href);
  await page.getByText('Er tilbuddet uønsket?').click();
  expect((await worker.call('GET /api/offers')).offers[0]!.status).toBe('open');
  await button(page, 'Nej tak').click();
  await expect(page.getByText('Der er sagt nej tak')).toBeVisible();
  await button(page, 'Send mig ikke flere tilbud').click();
  await expect(page.getByText('Du får ikke flere tilbud')).toBeVisible();
  await button(page, 'Anmeld tilbuddet').click();
  await field(page, 'Hvad er der galt?').fill('Spam');
  await field(page, 'Navn').fill('Test');
  await field(page, 'Email').fill(worker.email);
  await button(page, 'Send anmeldelse').click();
  await expect(page.getByText('Vi ser på opslaget')).toBeVisible();
  const { reports } = await (await admin()).call('GET /api/admin/reports');
  expect(reports.find(({ productionId }) => productionId === id)!.offer!.message).toBe(body.message);

  await signIn(page, worker);
  await page.reload();
  await page.getByText('Er tilbuddet uønsket?').click();
  await button(page, 'Bloker afsenderen').click();
  await button(page, 'Bloker').click();
  await expect(page.getByText(body.message)).toHaveCount(0);
  await link(page, 'Se dine blokeringer').click();
  await button(page, `Ophæv blokeringen af ${producer.fname} ${producer.lname}`).click();
  await expect(page.getByText('Du har ikke blokeret nogen.')).toBeVisible();
  await page.goto('/profil/job');
  await button(page, 'Tag imod tilbud igen').click();
  await expect(page.getByText('Du kan få tilbud igen.')).toBeVisible();
});

test('someone from Mine folk is offered a position, and the offer is taken back', async ({ page, user }) => {
  const worker = await newUser();
  await hireFor(user, (await publish(user)).id, worker);
  const { id, title } = await publish(user, shoot);
  await page.goto('/profil/folk');
  await expect(button(page, 'Send et tilbud')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Send et tilbud').click();
  await button(page, `Fotograf på „${title}“`).click();
  await button(page, 'Send tilbud').click();
  await mailWith(worker.email, `Tilbud: Fotograf på ${title}`);
  await page.goto(`/produktioner/${id}/hold`);
  await chooseFor(page, `${worker.fname} ${worker.lname}`, 'Træk tilbage');
  await button(page, 'Træk tilbuddet tilbage').click();
  await mailWith(worker.email, 'gælder ikke længere');
  await addPerson(page, 'Send et tilbud');
  await button(page, 'Send tilbud').click();
  await expect(page.getByText('Vælg mindst én person.')).toBeVisible();
  await page.getByRole('checkbox', { name: worker.lname }).check();
  await button(page, 'Send tilbud').click();
  await expect(page.getByText('1 tilbud venter på svar.')).toBeVisible();
});

test("an offer is accepted and an application sent while the user's profile cannot be fetched", async ({
  page,
  user,
}) => {
  const producer = await newUser();
  const { id, path } = await publish(producer, { ...shoot, positions: [{ role: 'fotograf' }, { role: 'klipper' }] });
  await producer.call('POST /api/production/:id/offers', {
    params: { id },
    body: { role: 'fotograf', email: user.email },
  });
  await refuse(page, '**/api/crew-profile', { status: 404, code: 'not_found' });

  await page.goto((await mailedLink(user.email, '/tilbud/')).href);
  await button(page, 'Ja tak').click();
  await expect.poll(async () => (await user.call('GET /api/offers')).offers[0]!.status).toBe('accepted');

  await page.goto(`${path}?soeg=klipper`);
  await field(page, 'Besked').fill('Jeg klipper også.');
  await button(page, 'Send ansøgning').click();
  await expect(page.getByText('Du har søgt denne rolle.')).toBeVisible();
});
