// Covers: mfe-productions, production
import { expectAccessible, expectFitsPhone, PHONE } from '../support/page-checks.ts';
import { admin, newUser, unique } from '../support/people.ts';
import { apply, publish, publishExternal } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { button, card, link } from './parts.ts';

for (const timezoneId of ['Pacific/Honolulu', 'Pacific/Kiritimati']) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('the card and the page tell the days, the open positions and the pay', async ({ page }) => {
      const producer = await newUser();
      const word = `x${unique()}`;
      const { id, title } = await publish(producer, {
        description: word,
        productionType: 'dokumentar',
        company: 'Testfilm ApS',
        // The clocks change on the 30th.
        deadline: '2098-03-01',
        shootStart: '2098-03-29',
        shootEnd: '2098-03-31',
        positions: [
          { role: 'fotograf', pay: { type: 'uloennet' } },
          {
            role: 'klipper',
            title: 'Trailer',
            count: 2,
            remote: true,
            pay: { type: 'fast', amount: 3500, unit: 'dag' },
          },
        ],
      });
      await producer.call('POST /api/production/:id/close', { params: { id }, body: { role: 'fotograf' } });

      await page.goto(`/produktioner?q=${word}`);
      await expect(card(page, title).getByText('Dokumentar', { exact: true })).toBeVisible();
      await expect(card(page, title).getByRole('definition')).toHaveText([
        '2 × Klipper (Trailer, hjemmefra)',
        'Fast honorar, 3.500 kr. pr. dag',
        /^29\.\W+31\. mar\. 2098$/,
        '1. mar. 2098',
      ]);

      await link(page, 'Se mere').click();
      const about = page.locator('section', { hasText: 'Om produktionen' });
      await expect(about.getByRole('definition')).toHaveText([
        'Testfilm ApS',
        /^29\.\W+31\. marts 2098$/,
        '1. marts 2098',
      ]);
      await expect(page.locator('#fotograf')).toHaveText(/Ulønnet.*Lukket$/);
      await expect(page.locator('#klipper')).toContainText('Klipper (Trailer)');
      await expect(page.locator('#klipper')).toContainText('3.500 kr. pr. dag · 2 personer · Kan løses hjemmefra');
      await expect(button(page, 'Søg stillingen som Klipper')).toBeVisible();
    });
  });
}

test("a position's anchor and its own path both bring it into view", async ({ page }) => {
  const { title, path } = await publish(await newUser(), { description: 'En lang historie.\n'.repeat(60) });
  await page.setViewportSize(PHONE);
  for (const url of [`${path}/stilling/klipper`, `${path}#klipper`]) {
    await page.goto(url);
    await expect(page.getByRole('heading', { name: 'Klipper' })).toBeInViewport();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(page).toHaveURL(url);
  }
});

test('a closed production says so, and offers no form or contact details', async ({ page, user }) => {
  const [producer, editor] = await Promise.all([newUser(), admin()]);
  const own = await publish(producer);
  const external = await publishExternal(editor);
  await producer.call('POST /api/production/:id/close', { params: { id: own.id }, body: {} });
  await editor.call('POST /api/production/:id/close', { params: { id: external.id }, body: {} });
  for (const url of [external.path, `${own.path}?soeg=fotograf`]) {
    await page.goto(url);
    await expect(page.getByText('Produktionen er lukket.')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Din profil' }), `${user.email} is logged in`).toBeVisible();
    await expect(page.getByRole('main').getByRole('button')).toHaveText(['Del opslag', 'Anmeld opslag']);
  }
  await expectAccessible(page);
  await expectFitsPhone(page);
});

test('sharing uses the share sheet, else the clipboard, else shows the link', async ({ page, context, baseURL }) => {
  const { title, path } = await publish(await newUser());
  const url = baseURL + path;
  await page.goto(`${path}?fbclid=1`);
  await page.evaluate(() => {
    navigator.share = async (data) => sessionStorage.setItem('shared', JSON.stringify(data));
  });
  await button(page, 'Del opslag').click();
  expect(await page.evaluate(() => JSON.parse(sessionStorage.getItem('shared')!))).toEqual({ title, url });

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => void Object.assign(navigator, { share: undefined }));
  await button(page, 'Del opslag').click();
  await expect(button(page, 'Linket er kopieret')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);

  await page.evaluate(() => void Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(page, 'Linket er kopieret').click();
  await expect(page.getByText(`Kopiér linket herfra: ${url}`)).toBeVisible();
});

test('a position says how many places are left, and "Besat" only when none is', async ({ page }) => {
  const [producer, first, second] = await Promise.all([newUser(), newUser(), newUser()]);
  const word = `x${unique()}`;
  const positions = [{ role: 'fotograf', count: 3 }, { role: 'klipper' }, { role: 'caster' }];
  const { id, title } = await publish(producer, { description: word, positions });
  for (const applicationId of [await apply(first, id), await apply(second, id, { position: 'klipper' })])
    await producer.call('PUT /api/applications/:id/status', {
      params: { id: applicationId },
      body: { status: 'hired' },
    });

  await page.goto(`/produktioner?q=${word}`);
  await expect(card(page, title).getByRole('listitem')).toHaveText(['2 × Fotograf', 'Caster']);
  await link(page, 'Se mere').click();
  await expect(page.locator('#fotograf')).toContainText('Mangler 2 af 3 personer');
  await expect(page.locator('#klipper')).toHaveText(/Besat$/);

  for (const role of ['fotograf', 'caster'])
    await producer.call('POST /api/production/:id/close', { params: { id }, body: { role } });
  await page.reload();
  await expect(page.locator('#caster')).toHaveText(/Lukket$/);
  await expect(page.getByText('Produktionen er lukket. Den tager ikke imod ansøgninger.')).toBeVisible();
});
