// Covers: mfe-productions, mfe-profile, production, mail, upload
import * as pages from '@filmhold/contracts/production/pages';
import { roles } from '@filmhold/contracts/production/roles';
import { loseBothReplies } from '../support/lost-replies.ts';
import { mailedLink, mailWith } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone, PHONE } from '../support/page-checks.ts';
import { button, chooseFor, field, link } from '../support/parts.ts';
import { newAddress, newUser } from '../support/people.ts';
import { apply, publish, samplePath } from '../support/scenes.ts';
import { countActions } from '../support/taps.ts';
import { expect, test } from '../support/test.ts';
import { inDays } from './large-production.ts';
import { crewRow, hireFor, pay } from './parts.ts';

test.use({ viewport: PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

const dialog = (page) => page.getByRole('dialog').last();
const dayBox = (page, at: number) => dialog(page).getByRole('checkbox').nth(at);

async function expectUsable(page) {
  await expectAccessible(page);
  await expectFitsPhone(page);
}

test('a pasted crew of 18 gets the call sheet, a guest confirms it, and a sick day is covered', async ({
  page,
  user,
  openPage,
}) => {
  test.slow();
  const positions = [{ role: 'fotograf', pay: pay(3000) }];
  const { id } = await publish(user, { shootDays: inDays(1, 2, 3), positions, crewPhone: '20 00 00 99' });
  const people = roles
    .slice(0, 18)
    .map(({ label }, at) => [`Prøve ${at + 10}`, label, `20 00 00 ${at + 10}`, newAddress(), '2.000,-']);
  const sheet = [['Navn', 'Funktion', 'Telefon', 'E-mail', 'Dagsløn'], ...people].map((cells) => cells.join('\t'));
  // Every press, tick and filled field counts as a tap.
  const taps = await countActions(page);
  await page.goto(pages.crew(id));

  await page.evaluate((text) => navigator.clipboard.writeText(text), sheet.join('\n'));
  await button(page, 'Tilføj person').click();
  await button(page, 'Indsæt fra regneark').click();
  await expect(field(page, 'Holdliste')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+V');
  await button(page, 'Tilføj 18 til holdet').click();
  await expect(page.getByText('Løn i alt: 108.000 kr.')).toBeVisible();
  await button(page, 'Skriv til holdet').click();
  await field(page, 'Besked').fill('Mødetid 06.30');
  await field(page, 'Call sheet').setInputFiles(samplePath('cv.pdf'));
  await button(page, 'Send til holdet').click();
  await expect(page.getByText('Beskeden er sendt til 18 på holdet.')).toBeVisible();
  expect(taps, 'from a copied sheet to a call sheet').toHaveLength(8);
  await mailWith(people[17][3], 'Mødetid 06.30');

  const [name, , phone] = people[0];
  await chooseFor(page, name, 'Send link på sms');
  const sms = decodeURIComponent((await link(page, 'Send som sms').getAttribute('href'))!);
  expect(sms).toContain(`sms:+45${phone.replaceAll(' ', '')}?`);
  await page.keyboard.press('Escape');
  const guest = await openPage();
  const guestTaps = await countActions(guest);
  await guest.goto(/http\S+/.exec(sms)![0]);
  await expect(button(guest, 'Jeg har læst den')).toBeInViewport();
  await expect(guest.getByRole('main')).toContainText(/3 dage.*2\.000 kr\. pr\. dag.*20 00 00 99/);
  expect((await guest.request.get((await link(guest, 'cv.pdf').getAttribute('href'))!)).status()).toBe(200);
  await expectUsable(guest);
  await button(guest, 'Jeg har læst den').click();
  await expect(guest.getByText('Produktionen kan se, at du har læst beskeden.')).toBeVisible();
  expect(guestTaps, 'from a text message to a confirmation').toHaveLength(1);
  await expect(crewRow(page, name)).toContainText('Bekræftet');

  await page.getByText('17 af 18 har ikke bekræftet').click();
  await page.getByRole('listitem', { name: 'Prøve 11' }).getByRole('button', { name: 'Bekræftet på telefon' }).click();
  await button(page, 'Ja, bekræftet').click();
  await expect(page.getByText('16 af 18 har ikke bekræftet')).toBeVisible();
  await expectUsable(page);

  taps.length = 0;
  await chooseFor(page, 'Prøve 12', 'Meld fravær');
  await dayBox(page, 1).check();
  await button(page, 'Gem fravær').click();
  await expect(dialog(page)).toContainText(/Find afløser.*\(1 dag\).*kr\. pr\. dag/);
  await expectUsable(page);
  await button(page, 'Lav et link til sms').click();
  const offerUrl = await field(page, 'Link til tilbuddet').inputValue();
  expect(taps, 'from a sick call to an offer').toHaveLength(5);
  await page.reload();
  await expect(page.getByText('Prøve 12 har fravær som')).toBeVisible();

  await guest.goto(offerUrl);
  await field(guest, 'Dit navn').fill('Prøve Afløser');
  await field(guest, 'Dit telefonnummer').fill('20 00 00 02');
  await expectUsable(guest);
  await button(guest, 'Ja tak').click();
  await expect(guest).toHaveURL(/\/gaest\?token=/);
  await expect(guest.getByRole('main')).toContainText(/Prøve Afløser.*Mødetid 06\.30.*\(1 dag\)/);
  await expect(crewRow(page, 'Prøve Afløser').last()).toContainText('20 00 00 02');
  await expect(page.getByText('har fravær som')).toBeHidden();
  await expect(crewRow(page, 'Prøve 12')).toContainText('Fravær:');
});

test('a hire calls in sick, and the gap leads to the applicants and the manager’s own people first', async ({
  page,
  user,
  openPage,
}) => {
  const [worker, applicant] = await Promise.all([newUser({ lname: 'Syg' }), newUser({ lname: 'Ansøger' })]);
  const positions = [{ role: 'fotograf', pay: pay(3000) }];
  const [earlier, { id, title }] = await Promise.all([
    publish(user, { positions }),
    publish(user, { shootDays: inDays(1, 2), positions }),
  ]);
  const email = newAddress();
  await user.call('POST /api/production/:id/crew', {
    params: { id: earlier.id },
    body: { role: 'fotograf', name: 'Prøve Gæst', email },
  });
  await apply(applicant, id);
  await hireFor(user, id, worker);
  await page.goto(pages.crew(id));

  const phone = await openPage(worker);
  await phone.goto(pages.jobs);
  await chooseFor(phone, `Fotograf på ${title}`, 'Meld fravær');
  await button(phone, 'Gem fravær').click();
  await expect(phone.getByText('Vælg mindst én dag.')).toBeVisible();
  await dayBox(phone, 0).check();
  await field(phone, 'Besked').fill('Feber');
  await expectUsable(phone);
  await button(phone, 'Gem fravær').click();
  await expect(phone.getByRole('article')).toContainText(/2 dage\)Fravær\d/);
  await mailWith(user.email, 'Feber');

  await expect(page.getByText('„Feber“ I mangler en afløser')).toBeVisible();
  await button(page, 'Find afløser').click();
  const known = page.getByRole('list', { name: 'Ansøgere og dine folk' }).getByRole('listitem');
  await expect(known).toHaveText([/Ansøger.*Har søgt/, /Prøve Gæst.*Gæst før/]);
  for (const row of await known.all()) {
    await row.getByRole('button', { name: 'Send tilbud' }).click();
    await expect(row).toContainText('Tilbuddet er sendt.');
  }
  await mailWith(email, '(1 dag)');
  expect((await applicant.call('GET /api/offers')).offers).toMatchObject([
    { terms: { days: inDays(1), pay: pay(3000) } },
  ]);
});

test('a guest stops the mails, changes their mind, reports a day, and has their details removed', async ({
  page,
  user,
  openPage,
}) => {
  const [{ id }, email] = [await publish(user, { shootDays: inDays(1, 2) }), newAddress()];
  await user.call('POST /api/production/:id/crew', {
    params: { id },
    body: { role: 'fotograf', name: 'Prøve Gæst', email },
  });
  await page.goto(pages.contacts);
  await expect(page.getByRole('listitem', { name: 'Prøve Gæst' })).toContainText(email);
  await page.goto(pages.crew(id));

  const guest = await openPage();
  await guest.goto((await mailedLink(email, '/profil/afmeld')).href);
  await button(guest, 'Ja, afmeld').click();
  await expect(crewRow(page, 'Prøve Gæst')).toContainText('Gæst uden mails');
  await button(guest, 'Fortryd, og få mails igen').click();
  await expect(crewRow(page, 'Prøve Gæst')).not.toContainText('uden mails');

  await guest.goto((await mailedLink(email, pages.guest)).href);
  await expect(guest.getByText(`${user.fname} ${user.lname} har sat dig på holdlisten`)).toBeVisible();
  await button(guest, 'Meld fravær').click();
  await dayBox(guest, 1).check();
  await button(guest, 'Gem fravær').click();
  await expect(page.getByText('Prøve Gæst har fravær som Fotograf.')).toBeVisible();

  await guest.getByText('Det har vi gemt om dig').click();
  await button(guest, 'Fjern mine oplysninger').click();
  await button(guest, 'Ja, fjern dem').click();
  await expect(guest.getByText('Dit navn og dine kontaktoplysninger er fjernet.')).toBeVisible();
  await expect(crewRow(page, 'Gæst uden navn')).toBeVisible();
  await guest.reload();
  await expect(guest.getByText('Linket virker ikke.')).toBeVisible();
});

test(
  'someone whose yes gets no reply reaches their own page by answering again',
  { tag: '@system' },
  async ({ page }) => {
    const producer = await newUser();
    const { id } = await publish(producer, { shootDays: inDays(2) });
    const { url } = await producer.call('POST /api/production/:id/offers', {
      params: { id },
      body: { role: 'fotograf' },
    });
    await page.goto(url);
    await button(page, 'Ja tak').click();
    await expect(page.getByText('Skriv dit navn.')).toBeVisible();
    await field(page, 'Dit navn').fill('Prøve Afløser');
    await field(page, 'Dit telefonnummer').fill('20 00 00 02');
    await loseBothReplies(page, '**/answer');
    await button(page, 'Ja tak').click();
    await expect(page.getByText('Vi fik ikke svar')).toBeVisible();
    await button(page, 'Ja tak').click();
    await expect(page).toHaveURL(/\/gaest\?token=/);
    expect((await producer.call('GET /api/production/:id/crew', { params: { id } })).crew).toHaveLength(1);
  },
);
