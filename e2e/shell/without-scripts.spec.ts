// Covers: mfe-productions, mfe-profile, production
import * as pageSize from '@filmhold/contracts/production/page-size';
import type { Page } from '@playwright/test';
import { PHONE } from '../support/page-checks.ts';
import { AWKWARD, button, field, link } from '../support/parts.ts';
import { newUser, unique } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test.use({ javaScriptEnabled: false, viewport: PHONE });

const titles = (page: Page) => page.getByRole('main').getByRole('heading', { level: 3 });

/** The policy refuses a `style` attribute, and without a script the only button that can do anything is a form's. */
async function expectPlainHtml(page: Page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('[style], button:enabled:not(form[action] [type=submit])')).toHaveCount(0);
  await expect(page.locator('form :is(input, select):not([name])')).toHaveCount(0);
}

test('a visitor searches, pages and reads a posting, and is led to its form', async ({ page }) => {
  const [producer, word] = [await newUser(), `ord${unique()}`];
  const description = `${word} </main><script>alert(1)</script> $& ${AWKWARD}`;
  const oldest = await publish(producer, { description, positions: [{ role: 'klipper', description: 'Klip.' }] });
  for (let made = 0; made < pageSize.productions; made++)
    await publish(producer, { description: word, positions: [{ role: 'klipper', description: 'Klip.' }] });

  await page.goto('/');
  await expectPlainHtml(page);
  await field(page, 'Fag').selectOption('Klipper');
  await button(page, 'Søg').click();
  await expect(page).toHaveURL('/produktioner?skills=klipper&location=');

  await page.locator('summary').click();
  await expect(field(page, 'Fag')).toHaveValue('klipper');
  await field(page, 'Søgeord').fill(word);
  await button(page, 'Søg').click();
  await expect(page.getByText('Side 1 af 2')).toBeVisible();
  await expect(titles(page)).toHaveCount(pageSize.productions);
  await expectPlainHtml(page);

  await link(page, 'Næste').click();
  await expect(titles(page)).toHaveText([oldest.title]);
  await expect(link(page, 'Forrige')).toHaveAttribute('href', `/produktioner?role=klipper&q=${word}`);
  await link(page, `Se mere om ${oldest.title}`).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(oldest.title);
  await expect(page.getByText(word)).toHaveText(description);
  await expectPlainHtml(page);

  await link(page, 'Søg stillingen som Klipper').click();
  await expect(page).toHaveURL(`${oldest.path}?soeg=klipper`);
  await expect(page.getByRole('status')).toHaveText('Henter formularen…');
  await expect(page.getByRole('heading', { name: 'Klipper' })).toBeInViewport();
});

test('a visitor searches for people and reads a profile', async ({ page }) => {
  const [driver, walker, word] = [await newUser(), await newUser(), `ord${unique()}`];
  for (const person of [driver, walker]) {
    const body = { visibility: 'public' as const, roles: ['grip'], bio: `${word} ${AWKWARD}` };
    await person.call('PUT /api/crew-profile', { body: { ...body, drivingLicence: person === driver } });
  }
  const name = `${driver.fname} ${driver.lname}`;

  await page.goto('/folk');
  await page.locator('summary').click();
  await field(page, 'Søgeord').fill(word);
  await field(page, 'Har kørekort').check();
  await button(page, 'Søg').click();
  await expect(titles(page)).toHaveText([name]);
  await expectPlainHtml(page);

  await link(page, name).click();
  await expect(page.getByText(word)).toHaveText(`${word} ${AWKWARD}`);
  await expectPlainHtml(page);

  // Only a member may search by free days, so the list must not show everyone in the meantime.
  await page.goto(`/folk?q=${word}&free=2098-03-03`);
  await expect(page.getByRole('status')).toHaveText('Henter folk…');
});
