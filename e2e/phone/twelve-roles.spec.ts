// Covers: mfe-productions, production
import { roles } from '@filmhold/contracts/production/roles';
import { dayButton, nextMonth, pay, turnPage } from '../booking/parts.ts';
import { DAYS_FOLD, PRODUCTION_PAGE, toggleFold } from '../productions/parts.ts';
import { expectAccessible } from '../support/page-checks.ts';
import { button, field } from '../support/parts.ts';
import { countActions } from '../support/taps.ts';
import { expect, test } from '../support/test.ts';

test.use({ viewport: { width: 390, height: 750 } });

const MAX_ACTIONS = 25;

test('twelve roles with days and one pay are posted in few actions', async ({ page, user }) => {
  const actions = await countActions(page);
  const wanted = roles.filter((_, index) => index % 2 === 0).slice(0, 12);
  await page.goto('/produktioner/opret');
  await field(page, 'Titel').fill('Tolv');
  await field(page, 'Beskrivelse').fill('En opdigtet kortfilm.');
  await field(page, 'Region').selectOption('Fyn');
  await toggleFold(page, DAYS_FOLD);
  await turnPage(page);
  await dayButton(page, nextMonth(10)).dragTo(dayButton(page, nextMonth(12)));
  await button(page, 'Vælg flere på én gang').click();
  for (const { label } of wanted) await field(page.getByRole('dialog'), label).check();
  await expectAccessible(page);
  await button(page, 'Tilføj 12 stillinger').click();
  await field(page, 'Løntype').selectOption('Fast honorar');
  await field(page, 'Beløb i kr.').fill('3000');
  await field(page, 'Beløbet gælder').selectOption('pr. dag');
  const last = page.getByRole('group', { name: 'Stilling 12' });
  await expect(field(last, 'Stilling')).toBeVisible();
  await expect(field(last, 'Om stillingen')).toBeHidden();
  await expectAccessible(page);
  const height = await page.evaluate(() => document.body.scrollHeight);
  await button(page, 'Opret produktion').click();
  await expect(page).toHaveURL(PRODUCTION_PAGE);

  const { production } = await user.call('GET /api/production/:id', { params: { id: page.url().slice(-24) } });
  expect(production.shootDays).toEqual([10, 11, 12].map(nextMonth));
  expect(new Set(production.positions.map(({ role }) => role))).toEqual(new Set(wanted.map(({ id }) => id)));
  expect(production.positions.map((position) => position.pay)).toEqual(wanted.map(() => pay(3000)));
  test.info().annotations.push({ type: 'Actions', description: `${actions.length}, on a page of ${height} px` });
  expect(actions.length, actions.join(', ')).toBeGreaterThan(wanted.length);
  expect(actions.length, actions.join(', ')).toBeLessThanOrEqual(MAX_ACTIONS);
});

test('days in the past are pointed out', async ({ page, user }) => {
  await page.goto('/produktioner/opret');
  await toggleFold(page, DAYS_FOLD);
  await button(page, 'Jeg kender kun perioden').click();
  await field(page, 'Første optagedag').fill('2020-03-03');
  const warning = page.getByText('3. mar. 2020 ligger før i dag.');
  await expect(warning, `${user.email} is warned`).toBeVisible();
  await field(page, 'Første optagedag').fill(nextMonth(1));
  await expect(warning).toBeHidden();
});
