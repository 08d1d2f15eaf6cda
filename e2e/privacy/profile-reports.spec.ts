// Covers: mfe-profile, production, mail
import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import * as pages from '@filmhold/contracts/production/pages';
import { Client, signIn } from '../support/client.ts';
import { mailWith } from '../support/mail.ts';
import { button, field } from '../support/parts.ts';
import { newAddress, newAdmin, newUser } from '../support/people.ts';
import { expect, test } from '../support/test.ts';

test('a report on a deleted profile is answered without saying that it stays, and is logged', async ({ page }) => {
  const [person, email] = [await newUser(), newAddress()];
  await person.call('PUT /api/crew-profile', { body: { visibility: 'public', roles: ['grip'] } });
  const body = { reason: 'Falsk showreel', name: 'Test Anmelder', email };
  await new Client().call('POST /api/people/:id/reports', { params: { id: person.id }, body });
  await person.call('DELETE /api/crew-profile');

  await signIn(page, await newAdmin());
  await page.goto(pages.adminProfileReports);
  const actions = page.getByRole('article', { name: person.lname }).getByRole('button');
  await expect(actions).toHaveText(['Giv medhold', 'Afvis anmeldelsen']);
  await actions.last().click();
  await field(page, 'Begrundelse').fill('Intet at se');
  await page.getByRole('dialog').getByRole('button', { name: 'Afvis anmeldelsen' }).click();
  await mailWith(email, 'Vi griber ikke ind');

  await page.goto(`/admin/log?q=${person.id}`);
  await expect(page.getByRole('region', { name: 'Opslag og profilsider' })).toContainText('Intet at se');
});

test('the list of reports goes back a page when its last one has emptied', async ({ page }) => {
  const report = {
    _id: 'anmeldelse',
    person: { userId: 'bruger', name: 'Test Anmeldt' },
    hasProfile: true,
    reason: 'Falsk showreel',
    name: 'Test Anmelder',
    email: 'anmelder@example.org',
    createdAt: new Date().toISOString(),
  };
  let total = MAX_PAGE_SIZE + 1;
  await page.route('**/api/admin/profile-reports?*', (route) => {
    const reports = route.request().url().includes('page=2') ? [] : [report];
    return route.fulfill({ json: { success: true, reports, total } });
  });
  await signIn(page, await newAdmin());
  await page.goto(pages.adminProfileReports);
  await expect(page.getByText('Side 1 af 2')).toBeVisible();
  total = MAX_PAGE_SIZE;
  await button(page, 'Næste').click();
  await expect(page.getByRole('navigation', { name: 'Sider' })).toBeHidden();
  await expect(page.getByRole('article', { name: 'Test Anmeldt' })).toBeVisible();
});

test('the usage page counts accounts as users', async ({ page }) => {
  await signIn(page, await newAdmin());
  await page.goto(pages.adminUsage);
  await expect(page.getByRole('columnheader').nth(1)).toHaveText('Nye brugere');
});
