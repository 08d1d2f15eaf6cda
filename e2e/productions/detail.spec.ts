// Covers: mfe-productions, production, upload
import { expectAccessible, expectFitsPhone, refuse } from '../support/page-checks.ts';
import { admin, newUser } from '../support/people.ts';
import { publish, publishExternal, uploadImage } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { visit } from '../support/visit.ts';
import { AWKWARD, button, expectLeadsBack, link, withoutStream } from './parts.ts';

test('a visitor reads a production as it was typed, and must log in to apply', async ({ page }) => {
  const producer = await newUser();
  const { title, path } = await publish(producer, {
    description: AWKWARD,
    img: await uploadImage(producer),
    positions: [{ role: 'fotograf', description: `Eget kamera. ${AWKWARD}` }, { role: 'produktionskoordinator' }],
  });
  await page.goto(path);

  await expect(page).toHaveTitle(`${title} · Filmhold`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(page.getByText('Fyn', { exact: true })).toBeVisible();
  await expect(page.getByText('Eksternt opslag')).toHaveCount(0);
  await expect(page.locator('time')).toHaveText(/^Oprettet \d{1,2}\. [a-z]+ \d{4}$/);
  await expect(page.getByRole('img', { name: `Billede fra ${title}` })).toBeVisible();
  expect(await page.getByText(AWKWARD, { exact: true }).innerText()).toBe(AWKWARD);
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Fotograf', 'Produktionskoordinator']);
  await expect(page.getByText('Eget kamera.')).toBeVisible();

  const fetched = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .join(),
  );
  expect(fetched).toContain('detail-page');
  expect(fetched).not.toContain('apply-form');
  await button(page, 'Søg stillingen som Fotograf').click();
  await expect(page.getByText('Du skal være logget ind for at søge', { exact: true })).toBeVisible();
  await expectLeadsBack(link(page, 'Log ind'), '/profil/logind', `${path}?soeg=fotograf`);
  await expectFitsPhone(page);
  await expectAccessible(page);
});

test("an external posting shows the producer's contact details, to those logged in", async ({ page, openPage }) => {
  const producerContactInfo = {
    name: 'Test Producent',
    email: 'hold@example.org eller ring efter kl. 16',
    phone: '20 00 00 00',
    company: 'Testfilm ApS',
    additional: AWKWARD,
    originalLink: 'https://example.org/opslag/1',
  };
  const { path } = await publishExternal(await admin(), { producerContactInfo });

  await page.goto(path);
  await expect(page.getByText('Eksternt opslag')).toBeVisible();
  await expect(page.getByText('Du skal være logget ind for at se kontaktinformation', { exact: true })).toBeVisible();
  await expectLeadsBack(link(page, 'Log ind'), '/profil/logind', path);
  await expect(page.getByRole('main').getByRole('button')).toHaveText(['Del opslag', 'Gem', 'Anmeld opslag']);

  const member = await openPage(await newUser());
  await member.goto(path);
  await button(member, 'Vis kontaktinformation').click();
  const { name, email, phone, company, additional, originalLink } = producerContactInfo;
  await expect(member.getByRole('definition')).toHaveText([
    name,
    email,
    phone,
    company,
    /originale opslag/,
    additional,
  ]);
  await expect(link(member, 'Se det originale opslag')).toHaveAttribute('href', originalLink);
  await expectFitsPhone(member);
  await expectAccessible(member);
  await button(member, 'Skjul kontaktinformation').click();
  await expect(member.getByRole('definition')).toHaveCount(0);
});

test('a missing production and a failed fetch each say so', async ({ page, user }) => {
  await page.goto('/produktioner/findes-ikke');
  await expect(page.getByText('Produktion ikke fundet.')).toBeVisible();
  await expect(link(page, 'Se andre produktioner')).toHaveAttribute('href', '/produktioner');

  const { id, path } = await publish(user);
  await withoutStream(page);
  await refuse(page, `**/api/production/${id}*`);
  await visit(page, path);
  await expect(page.getByText('Kunne ikke hente produktionen.')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Prøv igen').click();
  // The owner gets the counts in place of the apply buttons.
  await expect(link(page, '0 ansøgninger')).toHaveCount(2);
  await expect(page.getByRole('main').getByRole('button')).toHaveText([/^Mere om/, 'Del opslag', 'Anmeld opslag']);
  await expect(link(page, 'Ansøgere')).toHaveAttribute('href', `${path}/ansoegere`);
  await expect(link(page, 'Rediger')).toHaveAttribute('href', `${path}/rediger`);
});
