// Covers: mfe-productions, production
import * as pages from '@filmhold/contracts/production/pages';
import { roles } from '@filmhold/contracts/production/roles';
import { loseBothReplies } from '../support/lost-replies.ts';
import { expectAccessible, expectFitsPhone, PHONE, refuse } from '../support/page-checks.ts';
import { button, dropRequests, field } from '../support/parts.ts';
import { newAddress } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { countTaps } from '../support/taps.ts';
import { expect, test } from '../support/test.ts';
import { inDays } from './large-production.ts';
import { crewRow, pay } from './parts.ts';

test.use({ viewport: PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

const HEADER = 'Navn\tFunktion\tTelefon\tE-mail\tDagsløn';
const BATCH = '**/crew/batch';

const rows = (page) => page.getByRole('list', { name: 'Personer i listen' }).getByRole('listitem');
const crewOf = async (user, id) => (await user.call('GET /api/production/:id/crew', { params: { id } })).crew;

async function openDialog(page) {
  await button(page, 'Tilføj person').click();
  await button(page, 'Indsæt fra regneark').click();
}

async function paste(page, lines: string[]) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), lines.join('\r\n'));
  await expect(field(page, 'Holdliste')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+V');
}

test('a copied sheet of 18 is on the crew after three taps and a paste, and a second paste doubles no one', async ({
  page,
  user,
}) => {
  const positions = [{ role: 'producer', pay: pay(2000), days: inDays(9) }];
  const { id } = await publish(user, { shootDays: inDays(10, 11), positions });
  const people = roles
    .slice(0, 18)
    .map(({ label }, at) => [
      `Prøve ${at + 1}`,
      label,
      `20 00 00 ${at + 10}`,
      at < 15 ? newAddress() : '',
      at ? '3.500,-' : '',
    ]);
  const sheet = ['Holdliste', HEADER, ...people.map((cells) => cells.join('\t'))];
  const taps = await countTaps(page);
  await page.goto(pages.crew(id));
  await openDialog(page);
  await paste(page, sheet);

  await expect(rows(page)).toHaveCount(18);
  await expect(rows(page).first()).toContainText('Producer · 2.000 kr. pr. dag (stillingens)');
  await expect(page.getByRole('dialog')).toContainText(/15 får en mail .* 3 har ingen email/);
  await expect(page.getByRole('dialog')).toContainText(/Producer: .*\(1 dag\)\. Alle andre: .*\(2 dage\)/);
  await expectFitsPhone(page);
  await button(page, 'Tilføj 18 til holdet').click();
  await expect(page.getByText('18 er sat på holdet.')).toBeVisible();
  await expect(crewRow(page, 'Prøve 18')).toBeVisible();
  expect(taps).toHaveLength(3);
  expect((await crewOf(user, id)).slice(0, 2)).toMatchObject([
    { name: 'Prøve 1', pay: pay(2000), days: inDays(9) },
    { name: 'Prøve 2', pay: pay(3500), days: inDays(10, 11) },
  ]);

  // Every position is filled by now.
  await openDialog(page);
  await paste(page, [...sheet, 'Prøve Ny\tGaffer']);
  await expect(rows(page).filter({ hasText: 'allerede på holdet' })).toHaveCount(18);
  await button(page, 'Tilføj 1 til holdet').click();
  await expect(crewRow(page, 'Prøve Ny')).toBeVisible();
  expect(await crewOf(user, id)).toHaveLength(19);
});

test('marked rows are corrected or left out, and survive a changed text, a refusal, a lost reply and a reload', async ({
  page,
  user,
}) => {
  const { id } = await publish(user, { shootDays: inDays(10) });
  const sheet = [HEADER, 'Prøve Ét\tKok', 'Prøve To\tPhotographer\t4,52E+09\tto@example\t3-4.000', 'Prøve Tre\tGaffer'];
  await page.goto(pages.crew(id));
  await openDialog(page);
  await paste(page, sheet);
  const [second, third] = [rows(page).nth(1), rows(page).nth(2)];
  await expect(rows(page).first()).toContainText('Vi kender ikke stillingen „Kok“');
  await expect(button(page, 'Tilføj 1 til holdet')).toBeVisible();
  await expectAccessible(page);
  await expectFitsPhone(page);

  await field(second, 'Stilling').selectOption('Stillfotograf');
  await button(page, 'Tilføj 2 til holdet').click();
  await expect(field(second, 'Email')).toBeFocused();
  await expect(second).toContainText('Skriv en gyldig emailadresse.');
  await field(second, 'Email').fill(newAddress());
  await field(second, 'Løntype').selectOption('Fast honorar');
  await field(second, 'Beløb i kr.').fill('3.750');
  await field(page, 'Holdliste').fill([...sheet, 'Prøve Fire\tRunner'].join('\n'));
  await expect(rows(page)).toHaveCount(4);
  await field(rows(page).first(), 'Stilling').selectOption('Runner');
  await expect(button(page, 'Tilføj 4 til holdet')).toBeVisible();
  await rows(page).first().getByRole('checkbox').uncheck();

  await refuse(page, BATCH, { status: 400, message: 'Prøvefejl.', fields: { 'members.1.phone': 'Prøvefejl.' } });
  await button(page, 'Tilføj 3 til holdet').click();
  await expect(field(third, 'Telefon')).toHaveAccessibleDescription('Prøvefejl.');
  await page.unrouteAll();

  await loseBothReplies(page, BATCH);
  await button(page, 'Tilføj 3 til holdet').click();
  await expect(page.getByText('Vi fik ikke svar')).toBeVisible();
  await page.reload();
  await openDialog(page);
  await expect(third).toContainText('allerede på holdet');
  await button(page, 'Tilføj 3 til holdet').click();
  await expect(page.getByText('3 er sat på holdet.')).toBeVisible();
  expect(await crewOf(user, id)).toMatchObject([
    { name: 'Prøve To', role: 'stillfotograf', pay: { amount: 3750 } },
    { name: 'Prøve Tre' },
    { name: 'Prøve Fire' },
  ]);
});

test('a sheet that cannot be read stays in the box, with the reason, until its draft is discarded', async ({
  page,
  user,
}) => {
  const { id } = await publish(user);
  await page.goto(pages.crew(id));
  await openDialog(page);
  await paste(
    page,
    Array.from({ length: 201 }, (_, at) => `Prøve ${at}\tRunner`),
  );
  await expect(page.getByRole('alert')).toContainText('højst tilføje 200 personer');

  await dropRequests(page, '**/crew/preview');
  await field(page, 'Holdliste').fill('Prøve Ét\tRunner');
  await expect(page.getByRole('alert')).toContainText('Kunne ikke læse listen.');
  await page.unrouteAll();
  await button(page, 'Prøv igen').click();
  await expect(rows(page)).toHaveText([/Prøve Ét.*Runner/]);

  await page.reload();
  await openDialog(page);
  await button(page, 'Kassér kladden').click();
  await expect(field(page, 'Holdliste')).toHaveValue('');
  await expect(rows(page)).toHaveCount(0);
});

test('where the shoot is only a range, the work days are chosen before anyone is added', async ({ page, user }) => {
  const [shootStart, shootEnd] = inDays(7, 13);
  const { id } = await publish(user, { shootStart, shootEnd, positions: [{ role: 'klipper', days: [] }] });
  await page.goto(pages.crew(id));
  await openDialog(page);
  await paste(page, ['Navn\tFunktion', 'Prøve Ét\tGrip', 'Prøve To\tKlipper']);
  await button(page, 'Tilføj 2 til holdet').click();
  await expect(page.getByText('Vælg de dage, det gælder.')).toBeVisible();
  await button(page, 'Vælg alle hverdage').click();
  await expect(page.getByRole('dialog')).toContainText(/Alle andre: .*\(5 dage\)/);
  await button(page, 'Tilføj 2 til holdet').click();
  await expect(crewRow(page, 'Prøve Ét')).toBeVisible();
  expect((await crewOf(user, id)).map(({ days }) => days.length)).toEqual([0, 5]);
});
