// Covers: mfe-productions, mfe-profile, production, upload
import type { Page } from '@playwright/test';
import { PHONE } from '../support/page-checks.ts';
import { AWKWARD, button, dropRequests, field, holdBack, link } from '../support/parts.ts';
import { admin, newUser, unique } from '../support/people.ts';
import { publish, publishExternal, uploadImage } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { translate } from '../support/translator.ts';

test.use({ viewport: PHONE });

const SCRIPTS = '**/assets/*.js';
const LONG_TEXT = 'En linje.\n'.repeat(80);
const scrollY = (page: Page) => page.evaluate(() => window.scrollY);

/** Opens a page whose scripts are on their way. The returned function lets them in, and waits for the account corner. */
async function openEarly(page: Page, url: string) {
  const release = await holdBack(page, SCRIPTS);
  await page.goto(url, { waitUntil: 'commit' });
  await expect(page.getByRole('contentinfo')).toBeVisible();
  await page.waitForFunction(() => document.fonts.check('1rem Fraunces'));
  return async () => {
    release();
    await expect(page.getByRole('banner').getByRole('button')).toBeVisible();
  };
}

test('React adopts the HTML of every public page, and nothing moves', async ({ page }) => {
  const [owner, word] = [await newUser(), `ord${unique()}`];
  const shoot = { shootStart: '2098-03-28', shootEnd: '2098-04-03' };
  const { path } = await publish(owner, { ...shoot, description: `${word} www.example.org 12 34 56 78 ${AWKWARD}` });
  await owner.call('PUT /api/crew-profile', { body: { visibility: 'public', roles: ['grip'], bio: word } });
  await page.addInitScript(() => {
    const shifts: unknown[] = [];
    Object.assign(window, { shifts });
    new PerformanceObserver((list) => shifts.push(...list.getEntries())).observe({ type: 'layout-shift' });
  });

  const lists = ['/?fbclid=1', `/produktioner?q=${word}&x=1`, `/produktioner?q=${unique()}`, `/folk?q=${word}`];
  for (const url of [...lists, path, `${path}/stilling/fotograf`, `/folk/${owner.id}`]) {
    const handOver = await openEarly(page, url);
    const heading = await page.getByRole('heading', { level: 1 }).elementHandle();
    await page.evaluate(() => Reflect.get(window, 'shifts').splice(0));
    await handOver();
    await expect(page.locator('button:disabled:not(nav *)'), url).toHaveCount(0);
    await page.waitForLoadState('networkidle');
    expect(await heading!.evaluate((element) => element.isConnected), url).toBe(true);
    expect(await page.evaluate(() => Reflect.get(window, 'shifts').length), url).toBe(0);
  }
});

for (const isTranslated of [false, true]) {
  const on = isTranslated ? 'on a translated page' : 'on a page as it was sent';

  test(`what is typed, chosen and focused before the scripts arrive is kept, ${on}`, async ({ page }) => {
    const word = `ord${unique()}`;
    const pay = { type: 'fast' as const };
    const { title } = await publish(await newUser(), {
      description: word,
      positions: [{ role: 'klipper', description: 'Klip.', pay }],
    });
    if (isTranslated) await translate(page);
    const handOver = await openEarly(page, '/produktioner?location=Fyn&from=2098-01-01&fbclid=1');
    if (isTranslated) await expect(page.locator('h1 font').first()).toBeVisible();

    await page.locator('summary').click();
    await field(page, 'Fag').selectOption('Klipper');
    await field(page, 'Region').selectOption('Hele Danmark');
    await field(page, 'Fra dato').clear();
    await field(page, 'Kun lønnet arbejde').check();
    await field(page, 'Søgeord').fill(word.replace('r', ''));
    await page.keyboard.press('Home');
    await page.keyboard.press('ArrowRight');
    await page.mouse.wheel(0, 60);
    await expect.poll(() => scrollY(page)).toBeGreaterThan(50);
    const top = await scrollY(page);

    await handOver();
    await expect(field(page, 'Søgeord')).toBeFocused();
    expect(await scrollY(page)).toBe(top);
    await page.keyboard.type('r');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(`/produktioner?role=klipper&q=${word}&paid=true`);
    await expect(page.getByRole('heading', { level: 3 })).toHaveText([title]);
  });

  test(`a reader keeps their place and their focus, ${on}`, async ({ page }) => {
    const { path } = await publish(await newUser(), { description: LONG_TEXT });
    if (isTranslated) await translate(page);
    for (const [url, top] of [
      [path, 900],
      [`${path}#fotograf`, 0],
      [`${path}/stilling/fotograf`, 0],
      [`${path}/stilling/fotograf?fbclid=1`, 700],
    ] as const) {
      await page.goto('/robots.txt');
      const handOver = await openEarly(page, url);
      if (isTranslated) await expect(page.locator('h1 font').first()).toBeVisible();
      if (url !== path) await expect(page.getByRole('heading', { name: 'Fotograf' })).toBeInViewport();
      await link(page, 'Søg stillingen som Fotograf').focus();
      await page.evaluate((to) => scrollTo(0, to), top);
      await handOver();
      await expect(page.getByRole('heading', { name: 'Hvem hyrer?' })).toBeVisible();
      await expect(button(page, 'Søg stillingen som Fotograf'), url).toBeFocused();
      expect(await scrollY(page), url).toBe(top);
    }
  });
}

test('an early tap on "Søg stillingen" opens the form as soon as there is one', async ({ page }) => {
  const { path } = await publish(await newUser(), { description: LONG_TEXT });
  const handOver = await openEarly(page, path);
  await expect(button(page, 'Del opslag')).toBeDisabled();
  await link(page, 'Søg stillingen som Fotograf').click({ noWaitAfter: true });
  await expect(page.getByRole('status').filter({ hasText: 'Henter formularen…' })).toBeInViewport();
  await handOver();
  await expect(page.getByRole('textbox').first()).toBeInViewport();
  await expect(button(page, 'Del opslag')).toBeEnabled();
});

test("a member gets a visitor's document, and is never told to log in", async ({ page, user, request }) => {
  const [own, external] = [await publish(user), await publishExternal(await admin())];
  await user.call('PUT /api/crew-profile', { body: { visibility: 'public', roles: ['grip'] } });
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (/Login|Log ind|Opret profil/.test(document.querySelector('#root')?.textContent ?? ''))
        throw new Error(`${location.pathname} asked a member to log in`);
    }).observe(document, { childList: true, subtree: true });
  });
  for (const url of ['/', '/produktioner', '/folk', `/folk/${user.id}`, external.path, own.path]) {
    await page.goto(url);
    await expect(page.getByRole('button', { name: 'Din profil' })).toBeVisible();
  }
  await expect(link(page, 'Ansøgere')).toBeVisible();
  const [members, visitors] = [await page.request.get(own.path), await request.get(own.path)];
  expect(await members.text()).toBe(await visitors.text());
  expect(await members.text()).not.toMatch(new RegExp(`${user.email}|Rediger opslag`));
});

test('a picture that has failed before the scripts arrive gives way to its title card', async ({ page }) => {
  const owner = await newUser();
  const { path, title } = await publish(owner, { img: await uploadImage(owner) });
  await dropRequests(page, '**/api/images/*');
  const handOver = await openEarly(page, path);
  await expect(page.getByRole('main').locator('img')).toHaveJSProperty('complete', true);
  await handOver();
  await expect(page.locator('[data-lettering]')).toHaveAttribute('data-lettering', title);
});
