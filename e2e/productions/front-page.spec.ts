// Covers: mfe-productions, production, upload
import { expectAccessible, refuse } from '../support/page-checks.ts';
import { admin, newUser } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { visit } from '../support/visit.ts';
import { button, card, dropRequests, field, holdBack, link } from './parts.ts';

test('the front page lists the four newest, and its search leads to the list', async ({ page }) => {
  const producer = await newUser();
  await Promise.all(Array.from({ length: 5 }, () => publish(producer)));
  const listed = page.waitForResponse('**/api/productions?*');
  await page.goto('/');
  const { productions } = await (await listed).json();

  const titles = page.getByRole('region', { name: 'Nye opslag' }).getByRole('heading', { level: 3 });
  await expect(titles).toHaveText(productions.slice(0, 4).map(({ title }: { title: string }) => title));
  await expect(link(page, 'Opret en gratis profil')).toHaveAttribute('href', '/profil/opret');
  await expect(field(page, 'Fag').getByRole('option')).toHaveCount(1 + 32);

  await field(page, 'Fag').selectOption('Klipper');
  await field(page, 'Region').selectOption('Syddanmark');
  await button(page, 'Søg').click();
  await expect(page).toHaveURL('/produktioner?skills=klipper&location=Syddanmark');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Produktioner');
  await expect(field(page, 'Fag')).toHaveValue('klipper');
  await expect(field(page, 'Region')).toHaveValue('Syddanmark');
});

test('an admin features a production, and takes it down again', async ({ page, user, openPage }) => {
  const { title, path } = await publish(user, { description: '0123456789'.repeat(6) });
  const adminPage = await openPage(await admin());
  await adminPage.goto(path);

  await refuse(adminPage, '**/featured');
  await button(adminPage, 'Fremhæv på forsiden').click();
  await expect(adminPage.getByRole('alert')).toHaveText('Kunne ikke ændre fremhævningen.');
  await adminPage.unrouteAll();
  await button(adminPage, 'Fremhæv på forsiden').dblclick();
  await expect(button(adminPage, 'Fjern fremhævning')).toBeVisible();

  await page.goto('/');
  const featured = page.getByRole('region', { name: 'Fremhævede produktioner' }).locator(card(page, title));
  await expect(featured.getByText(`${'0123456789'.repeat(5)}…`, { exact: true })).toBeVisible();
  await expect(featured.locator('time')).toHaveText(/^Oprettet \d{1,2}\. [a-z]+ \d{4}$/);
  await featured.getByRole('link', { name: 'Se mere' }).click();
  await expect(page).toHaveURL(path);
  await expect(page.getByRole('heading', { name: 'Ledige stillinger' })).toBeVisible();
  await expect(button(page, 'Fjern fremhævning')).toHaveCount(0);

  await button(adminPage, 'Fjern fremhævning').click();
  await expect(button(adminPage, 'Fremhæv på forsiden')).toBeVisible();
  const { productions } = await user.call('GET /api/featured-productions');
  expect(productions.map((production) => production.title)).not.toContain(title);
});

test('a hash keeps its section 80 px from the top while the list above it loads', async ({ page }) => {
  await publish(await newUser());
  const release = await holdBack(page, '**/api/productions?*');
  await visit(page, '/#fag');
  await expect(page.getByText('Henter opslag…')).toBeAttached();
  release();
  await expect(page.getByRole('article').first()).toBeAttached();
  await expect.poll(async () => Math.round((await page.locator('#fag').boundingBox())!.y)).toBe(80);
});

test(
  'a failed fetch gives an empty list that can be tried again, and no featured list until then',
  { tag: '@system' },
  async ({ page }) => {
    const { id, title } = await publish(await newUser());
    await (await admin()).call('PUT /api/production/:id/featured', { params: { id }, body: { featuredStatus: true } });
    await dropRequests(page, /\/api\/(featured-)?productions/);
    await visit(page, '/');
    await expect(page.getByText('Ingen produktioner fundet.')).toBeVisible();
    await expect(page.getByText('Fremhævede produktioner')).toHaveCount(0);
    await expectAccessible(page);

    await page.unrouteAll();
    await button(page, 'Prøv igen').click();
    await expect(page.getByRole('region', { name: 'Nye opslag' }).getByRole('article').first()).toBeVisible();
    await expect(page.getByRole('region', { name: 'Fremhævede produktioner' })).toContainText(title);
  },
);
