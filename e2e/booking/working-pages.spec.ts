// Covers: mfe-productions, production, upload
import { expectAccessible, expectFitsPhone } from '../support/page-checks.ts';
import { button, field, link, openTab } from '../support/parts.ts';
import { newUser } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { eightMore, largeProduction } from './large-production.ts';
import { crewRow, hireFor } from './parts.ts';

test.use({ viewport: { width: 390, height: 844 } });

const heightOf = async (page) => (await page.getByRole('main').boundingBox())!.height;

test(
  'nine productions and a crew of 18 fit a phone, with what needs doing first',
  { tag: '@system' },
  async ({ page, user }) => {
    test.slow();
    const { title, workers } = await largeProduction(user);
    await eightMore(user, workers);

    await page.goto('/profil/produktioner');
    const rows = page.getByRole('main').getByRole('region');
    await expect(rows).toHaveCount(7);
    await expect(rows.first()).toContainText('Opdigtet Person 19 har meldt fra');
    await expect(link(page, 'Find afløser')).toBeInViewport();
    await page.getByText('Lukkede produktioner (2)').click();
    await expect(rows).toHaveCount(9);
    expect(await heightOf(page)).toBeLessThanOrEqual(3000);
    await expectAccessible(page);
    await expectFitsPhone(page);

    await link(page, 'Find afløser').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(crewRow(page, 'Opdigtet Person')).toHaveCount(18);
    await expect(crewRow(page, 'Opdigtet Person 1 ')).toContainText(/20 00 00 10BekræftetAlle 6 dage.*2\.500 kr\./);
    await expect(crewRow(page, 'Opdigtet Person 8 ')).toContainText('Ikke bekræftet');
    await expect(page.getByText('Jeg er syg.')).toBeInViewport();
    await expect(page.getByText('Call sheet, dag 1')).toBeInViewport();
    await expect(button(page, 'Tilføj person')).toHaveCount(1);
    expect(await heightOf(page)).toBeLessThanOrEqual(2500);
    await expectAccessible(page);
    await expectFitsPhone(page);

    await button(page, 'Find afløser').click();
    await expect(page.getByRole('dialog')).toHaveAccessibleName('Find afløser: DIT');
    await button(page, 'Tilføj en gæst').click();
    await field(page, 'Navn').fill('Opdigtet Afløser');
    await button(page, 'Sæt på holdet').click();
    await expect(crewRow(page, 'Opdigtet Afløser')).toContainText('Alle 6 dage');
    await expect(page.getByText('har meldt fra')).toBeHidden();

    await page.setViewportSize({ width: 1280, height: 800 });
    expect((await page.getByRole('table').boundingBox())!.width).toBeGreaterThan(1100);
    await expectAccessible(page);
    for (const width of [960, 1200]) await expectFitsPhone(page, width);
  },
);

test('every tab has the same header, and a tool appears when there is something to use it on', async ({
  page,
  user,
}) => {
  const { id, title, path } = await publish(user);
  await page.goto(path);
  for (const tab of ['Ansøgere', 'Opslag', 'Hold']) {
    await openTab(page, tab);
    await expect(page.getByRole('navigation', { name: 'Produktionen' }).locator('[aria-current]')).toHaveText(tab);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(button(page, `Mere om ${title}`)).toBeVisible();
  }
  await expect(button(page, 'Tilføj person')).toBeVisible();
  await expect(button(page, 'Skriv til holdet')).toBeHidden();

  const listTools = page.getByText(/Udskriv|Excel|CSV|Book holdet igen/).filter({ visible: true });
  await hireFor(user, id, await newUser());
  await expect(button(page, 'Skriv til holdet')).toBeVisible();
  await button(page, `Mere om ${title}`).click();
  await expect(link(page, 'Rediger')).toBeVisible();
  await expect(page.getByText('1 af 2 på plads.')).toBeVisible();
  await expect(listTools).toHaveCount(0);
  await hireFor(user, id, await newUser(), 'klipper');
  await expect(listTools).toHaveCount(4);

  await button(page, 'Slet').click();
  await button(page, 'Slet produktionen').click();
  await expect(page).toHaveURL('/profil/produktioner');
  await expect(page.getByText('Produktionen er slettet.')).toBeVisible();
});
