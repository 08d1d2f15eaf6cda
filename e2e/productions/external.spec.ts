// Covers: mfe-productions, production
import type { Page } from '@playwright/test';
import { signIn } from '../support/client.ts';
import { expectAccessible, refuse } from '../support/page-checks.ts';
import { admin, newUser, unique } from '../support/people.ts';
import { expect, test } from '../support/test.ts';
import { button, expectLeadsBack, field, fillProduction, link, PRODUCTION_PAGE } from './parts.ts';

const PATH = '/produktioner/admin-opret';

async function fillProducer(page: Page) {
  await field(page, 'Navn').fill('Test Producent');
  await field(page, 'Kontaktinformation').fill('hold@example.org eller 20 00 00 00');
}

test('only an admin gets the form', async ({ page }) => {
  await page.goto(PATH);
  await expectLeadsBack(link(page, 'Log ind'), '/profil/logind', PATH);

  await signIn(page, await newUser());
  await page.reload();
  await expect(page.getByText('Kun administratorer har adgang til denne side.')).toBeVisible();
  await expect(field(page, 'Titel')).toHaveCount(0);
});

test('an admin enters a batch, and is warned of a link that is already posted', async ({ page }) => {
  const [first, second, address] = [`Første ${unique()}`, `Anden ${unique()}`, `example.org/opslag/${unique()}`];
  await signIn(page, await admin());
  await page.goto('/produktioner/opret');
  await link(page, 'Opret et eksternt opslag').click();

  await field(page, 'Originalt link').fill(address);
  await fillProduction(page, first);
  await button(page, 'Gem og opret endnu et').click();
  await expect(field(page, 'Originalt link')).toBeFocused();
  await expect(field(page, 'Originalt link')).toHaveAccessibleDescription(
    'Originalt link skal være en gyldig URL (inkluder http:// eller https://).',
  );
  await expect(page.getByRole('alert')).toHaveText('Producent navn og kontaktinformation er påkrævet.');

  await field(page, 'Originalt link').fill(`https://${address}`);
  await fillProducer(page);
  await button(page, 'Gem og opret endnu et').click();
  await expect(page.getByRole('status').filter({ hasText: `Produktion oprettet! ${first}` })).toBeFocused();
  await expect(page).toHaveURL(PATH);
  for (const label of ['Originalt link', 'Navn', 'Titel', 'Stilling']) await expect(field(page, label)).toHaveValue('');

  await field(page, 'Originalt link').fill(`http://www.${address}?utm_source=mail`);
  const warning = page.getByRole('status').filter({ hasText: 'Dette link er allerede slået op' });
  await expect(warning.getByRole('link')).toContainText(first);
  await expectAccessible(page);
  await field(page, 'Originalt link').fill('');
  await expect(warning).toHaveCount(0);

  await fillProduction(page, second);
  await fillProducer(page);
  await field(page, 'Telefon').fill('30 00 00 00');
  await field(page, 'Firma').fill('Testfilm ApS');
  await field(page, 'Ekstra info').fill('Søg inden fredag.');
  await refuse(page, '**/api/production/admin-add');
  await button(page, 'Opret produktion').click();
  await expect(page.getByRole('alert')).toHaveText('Noget gik galt.');
  await page.unrouteAll();
  await button(page, 'Opret produktion').click();

  await expect(page).toHaveURL(PRODUCTION_PAGE);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(second);
  await button(page, 'Vis kontaktinformation').click();
  await expect(page.getByRole('definition')).toHaveText([
    'Test Producent',
    'hold@example.org eller 20 00 00 00',
    '30 00 00 00',
    'Testfilm ApS',
    'Søg inden fredag.',
  ]);
});
