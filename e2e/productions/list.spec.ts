// Covers: mfe-productions, production, upload
import { pay } from '../booking/parts.ts';
import { expectFitsPhone, refuse } from '../support/page-checks.ts';
import { newUser, unique } from '../support/people.ts';
import { publish, uploadImage } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { AWKWARD, button, card, field, link, naturalSize } from './parts.ts';

test('filters and page live in the URL, with ten productions a page', async ({ page }) => {
  const producer = await newUser();
  const posting = { location: 'Bornholm', positions: [{ role: 'komponist' }] };
  await Promise.all(Array.from({ length: 11 }, () => publish(producer, posting)));
  const { total } = await producer.call('GET /api/productions', {
    query: { role: 'komponist', location: 'Hovedstaden' },
  });
  const pages = Math.ceil(total / 10);
  const firstPage = '/produktioner?role=komponist&location=Hovedstaden';

  await page.goto('/produktioner');
  await expect(field(page, 'Fag').locator(':checked')).toHaveText('Alle fag');
  await expect(field(page, 'Region').locator(':checked')).toHaveText('Hele Danmark');
  await expect(field(page, 'Region').getByRole('option')).toHaveText([
    'Hele Danmark',
    'Hovedstaden',
    'Sjælland',
    'Syddanmark',
    'Fyn',
    'Midtjylland',
    'Nordjylland',
  ]);
  await expect(page.getByRole('complementary').getByRole('link')).toHaveAttribute('href', '/produktioner/opret');

  await field(page, 'Fag').selectOption('Komponist');
  await field(page, 'Region').selectOption('Hovedstaden');
  await button(page, 'Søg').click();
  await expect(page).toHaveURL(firstPage);
  await expect(page.getByText(`Side 1 af ${pages}`)).toBeVisible();
  await expect(page.getByRole('article').filter({ hasText: 'Komponist' })).toHaveCount(10);
  await expect(button(page, 'Forrige')).toBeDisabled();

  await button(page, 'Næste').click();
  await expect(page).toHaveURL(`${firstPage}&page=2`);
  await expect(page.getByText(`Side 2 af ${pages}`)).toBeVisible();
  await expect(page.getByRole('heading', { name: `${total} produktioner` })).toBeFocused();
  await button(page, 'Forrige').click();
  await expect(page).toHaveURL(firstPage);

  await page.goto(`/produktioner?skills=Komponist&location=Hovedstaden&page=${pages}`);
  await expect(page.getByRole('article')).toHaveCount(total - (pages - 1) * 10);
  await expect(button(page, 'Næste')).toBeDisabled();
  await field(page, 'Region').selectOption('Hele Danmark');
  await button(page, 'Søg').click();
  await expect(page).toHaveURL('/produktioner?role=komponist');
  await page.goBack();
  await expect(field(page, 'Region')).toHaveValue('Hovedstaden');
});

test('a card shows its picture or a title card, the region, the roles and 100 characters', async ({ page }) => {
  const producer = await newUser();
  const positions = [{ role: 'colorist' }, { role: 'caster' }];
  const description = '0123456789'.repeat(11);
  const pictured = await publish(producer, { positions, description, img: await uploadImage(producer) });
  const awkward = await publish(producer, { positions, title: AWKWARD, description: 'Kort.' });
  await page.goto('/produktioner?role=colorist');

  const first = card(page, pictured.title);
  await expect(first.getByText(`${description.slice(0, 100)}…`, { exact: true })).toBeVisible();
  await expect(first.getByText('Fyn', { exact: true })).toBeVisible();
  await expect(first.getByRole('definition')).toHaveText(['Colorist', 'Ikke oplyst', 'Caster']);
  await expect(first.getByRole('link', { name: 'Se mere' })).toHaveAttribute('href', `${pictured.path}#colorist`);
  await naturalSize(first.locator('img'));
  expect(await first.locator('img').evaluate((image: HTMLImageElement) => image.currentSrc)).toMatch(/\?w=480$/);

  const second = page.getByRole('article').filter({ has: page.locator(`[href^="${awkward.path}"]`) });
  await expect(second.getByRole('heading')).toHaveText(AWKWARD);
  await expect(second.getByText('Kort.', { exact: true })).toBeVisible();
  await expect(second.locator('svg:has([data-lettering])')).toBeVisible();
  await expectFitsPhone(page);

  await refuse(page, '**/api/images/*');
  await page.reload();
  await expect(first.locator('[data-lettering]')).toHaveAttribute('data-lettering', pictured.title);
});

test('four full postings are on the first screen of a laptop', async ({ page }) => {
  const [producer, word] = [await newUser(), `x${unique()}`];
  const posting = {
    description: `Kortfilm om en søn, der har én eftermiddag til at tømme en plejebolig. Ét rum og fire optagedage. ${word}`,
    productionType: 'kortfilm' as const,
    deadline: '2098-03-01',
    shootStart: '2098-03-29',
    shootEnd: '2098-04-02',
    positions: ['fotograf', 'klipper', 'tonemester'].map((role) => ({ role, pay: pay(3500) })),
  };
  await Promise.all(Array.from({ length: 4 }, () => publish(producer, posting)));
  await page.goto(`/produktioner?q=${word}`);
  await expect(page.getByRole('article').nth(3)).toBeInViewport({ ratio: 1 });
});

test('a page past the last leads to the last, and Back leaves the list', async ({ page }) => {
  const [producer, word] = [await newUser(), `x${unique()}`];
  await Promise.all(Array.from({ length: 11 }, () => publish(producer, { description: word })));
  await page.goto('/om');
  await page.goto(`/produktioner?q=${word}&page=7`);
  await expect(page).toHaveURL(`/produktioner?q=${word}&page=2`);
  await expect(page.getByRole('heading', { name: '11 produktioner' })).toBeVisible();
  await expect(page.getByText('Side 2 af 2')).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(1);
  await page.goBack();
  await expect(page).toHaveURL('/om');
});

test('an unknown role, any page of a search without hits and a failed fetch all give the empty list', async ({
  page,
}) => {
  const empty = page.getByText('Ingen produktioner fundet.');
  for (const query of ['role=astronaut', `q=x${unique()}&page=2`]) {
    await page.goto(`/produktioner?${query}`);
    await expect(empty).toBeVisible();
    await expect(link(page, 'Vis alle produktioner')).toBeVisible();
  }

  await refuse(page, '**/api/productions?*');
  await link(page, 'Vis alle produktioner').click();
  await expect(button(page, 'Prøv igen')).toBeVisible();
  await expect(empty).toBeVisible();
});
