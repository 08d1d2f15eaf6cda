// Covers: mfe-productions, production
import type { Page } from '@playwright/test';
import { dayButton, nextMonth, pay, turnPage } from '../booking/parts.ts';
import { expectAccessible, refuse } from '../support/page-checks.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { button, DAYS_FOLD, field, fillProduction, FURTHER_FOLD, PRODUCTION_PAGE, toggleFold } from './parts.ts';

test.use({ viewport: { width: 390, height: 750 } });

const PATH = '/produktioner/opret';

const position = (page: Page, number: number) => page.getByRole('group', { name: `Stilling ${number}` });
const openFolds = (page: Page) => page.locator('details[open] > summary');

async function addPosition(page: Page, role: string) {
  await button(page, 'Tilføj endnu en stilling').click();
  await field(page, 'Stilling').last().selectOption(role);
}

test("the empty form is short, shows the spec's fields and the pay, and has the days one tap away", async ({
  page,
  user: _producer,
}) => {
  await page.goto(PATH);
  await expect(page.locator('main label:visible')).toHaveText([
    'Titel',
    'Beskrivelse',
    'Region',
    'Stilling',
    'Om stillingen',
    'Løntype',
    'Billede',
  ]);
  expect((await page.getByRole('main').boundingBox())!.height).toBeLessThanOrEqual(1700);

  await toggleFold(page, DAYS_FOLD);
  await turnPage(page);
  await dayButton(page, nextMonth(10)).click();
  await expect(page.getByRole('group', { name: 'Optagedage' })).toContainText('1 dag:');
});

test('a fold opens for what an edit, a copy or a draft holds, and stays open when that is cleared', async ({
  page,
  user,
}) => {
  const positions = [{ role: 'fotograf' }, { role: 'klipper', count: 2 }, { role: 'runner' }];
  const { id, path } = await publish(user, { shootDays: [nextMonth(10)], positions });
  for (const url of [`${PATH}?kopi=${id}`, `${path}/rediger`]) {
    await page.goto(url);
    await expect(openFolds(page)).toHaveText([/^Detaljer/, DAYS_FOLD]);
    await expect(field(position(page, 2), 'Antal')).toBeVisible();
  }
  await button(page, 'Fjern stilling 1').click();
  await expect(field(page, 'Stilling')).toHaveCount(2);
  await field(position(page, 1), 'Antal').clear();
  await expect(field(position(page, 1), 'Antal')).toBeVisible();
  await expect(field(position(page, 2), 'Antal')).toBeHidden();

  await page.goto(PATH);
  await toggleFold(page, FURTHER_FOLD);
  await field(page, 'Ikke offentlig').check();
  await page.goto('/om');
  await page.goto(PATH);
  await expect(openFolds(page)).toHaveText([FURTHER_FOLD]);
  await expect(field(page, 'Ikke offentlig')).toBeChecked();
  await expectAccessible(page);
});

test('a closed fold opens for an error, and the first faulty field gets the focus', async ({
  page,
  user: _producer,
}) => {
  await page.goto(PATH);
  await fillProduction(page, '');
  await toggleFold(page, 'Detaljer');
  await field(page, 'Antal').fill('mange');
  for (const [title, first] of [
    ['', 'Titel'],
    ['Tidevand', 'Antal'],
  ] as const) {
    await field(page, 'Titel').fill(title);
    await toggleFold(page, 'Detaljer');
    await expect(field(page, 'Antal')).toBeHidden();
    await button(page, 'Opret produktion').click();
    await expect(field(page, 'Antal')).toBeVisible();
    await expect(field(page, first)).toBeFocused();
  }
  await field(page, 'Antal').fill('2');

  for (const [name, faulty] of [
    ['town', field(page, 'By')],
    ['shootDays', page.getByRole('group', { name: 'Optagedage' })],
  ] as const) {
    await refuse(page, '**/api/production/add', { status: 400, fields: { [name]: 'Serveren siger nej.' } });
    await button(page, 'Opret produktion').click();
    await expect(faulty).toBeFocused();
  }
});

test('"Samme løn" shares the first pay that is typed, and gives each position its own back', async ({ page, user }) => {
  await page.goto(PATH);
  await fillProduction(page, 'Tidevand');
  const [samePay, amount] = [field(page, 'Samme løn for alle stillinger'), field(page, 'Beløb i kr.')];
  await expect(samePay).toBeHidden();
  for (const role of ['Klipper', 'Tonemester']) await addPosition(page, role);
  await samePay.uncheck();
  for (const number of [2, 3]) {
    await field(position(page, number), 'Løntype').selectOption('Fast honorar');
    await field(position(page, number), 'Beløb i kr.').fill(`${number}000`);
    await field(position(page, number), 'Beløbet gælder').selectOption('pr. dag');
  }

  await samePay.check();
  await expect(amount).toHaveValue('2000');
  await amount.fill('2500');
  await button(page, 'Vælg flere på én gang').click();
  await field(page.getByRole('dialog'), 'Runner').check();
  await button(page, 'Tilføj 1 stilling').click();
  await samePay.uncheck();
  await expect(field(position(page, 3), 'Beløb i kr.')).toHaveValue('3000');

  await button(page, 'Opret produktion').click();
  await expect(page).toHaveURL(PRODUCTION_PAGE);
  const { production } = await user.call('GET /api/production/:id', { params: { id: page.url().slice(-24) } });
  expect(production.positions.map((each) => each.pay)).toEqual([null, pay(2500), pay(3000), pay(2500)]);
});

test('a posting that is saved with "Samme løn" ticked has that pay in every position', async ({ page, user }) => {
  const positions = [{ role: 'fotograf' }, { role: 'klipper', pay: pay(2000) }, { role: 'runner', pay: pay(900) }];
  const { id, path } = await publish(user, { positions });
  await page.goto(`${path}/rediger`);
  await field(page, 'Samme løn for alle stillinger').check();
  await button(page, 'Gem ændringer').click();
  await expect(page.getByText('Ændringerne er gemt.')).toBeVisible();
  const { production } = await user.call('GET /api/production/:id', { params: { id } });
  expect(production.positions.map((each) => each.pay)).toEqual(positions.map(() => pay(2000)));
});
