// Covers: mfe-productions, mfe-profile, production, upload
import { holdBack, link } from '../support/parts.ts';
import { newUser } from '../support/people.ts';
import { publish, uploadImage } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

const DATA = '**/api/{production/*,productions*,people*,people/*,featured-productions,currentuser}';

test('a reading page shows its content from the files that its document names, within the budget', async ({
  openPage,
}) => {
  const owner = await newUser();
  const { path, title } = await publish(owner, { img: await uploadImage(owner) });
  const search = `/produktioner?${new URLSearchParams({ skills: 'Klipper', location: 'fyn', q: title }).toString()}`;
  const img = await uploadImage(owner);
  await owner.call('PUT /api/crew-profile', { body: { visibility: 'public', roles: ['grip'], img } });
  const name = `${owner.fname} ${owner.lname}`;
  const headings = {
    '/': { name: /./, level: 3 },
    [search]: { name: title, level: 3 },
    [path]: { name: title, level: 1 },
    [`/folk?${new URLSearchParams({ q: name }).toString()}`]: { name, level: 3 },
    [`/folk/${owner.id}`]: { name, level: 1 },
  };

  for (const [url, heading] of Object.entries(headings)) {
    const page = await openPage();
    await holdBack(page, DATA);
    const pictures: string[] = [];
    page.on('request', (request) => request.url().includes('/api/images/') && pictures.push(request.url()));
    const document = (await page.goto(url))!;
    const html = await document.text();
    expect(document.headers()['content-encoding']).toBe('br');
    await expect(page.getByRole('heading', heading).first()).toBeVisible();
    const files = await page.evaluate(() =>
      (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
        .map(({ name, encodedBodySize }) => ({ path: new URL(name).pathname, bytes: encodedBodySize }))
        .filter((file) => /\.(js|css)$/.test(file.path)),
    );
    expect(
      files.filter((file) => !html.includes(`="${file.path}"`)),
      url,
    ).toEqual([]);
    const bytes = files.reduce((sum, file) => sum + (file.path.endsWith('.js') ? file.bytes : 0), 0);
    test.info().annotations.push({ type: `JavaScript on ${url}`, description: `${bytes} bytes` });
    expect(bytes, url).toBeGreaterThan(0);
    expect(bytes, url).toBeLessThanOrEqual(155_000);

    if (url === '/') continue;
    const picture = page.getByRole('main').locator('img');
    await expect(picture).toHaveJSProperty('complete', true);
    if (!url.startsWith('/folk?')) expect(html).toContain(`imagesizes="${await picture.getAttribute('sizes')}"`);
    expect(pictures, url).toHaveLength(1);
  }
});

test("the owner's own view replaces the visitor's preloaded data", async ({ page, user }) => {
  const { path, title } = await publish(user);
  const release = await holdBack(page, DATA);
  await page.goto(path);
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  await expect(link(page, 'Ansøgere')).toHaveCount(0);
  release();
  await expect(link(page, 'Ansøgere')).toBeVisible();
});

test("pointing at a link fetches its page's files, and a failure to does no harm", async ({ page }) => {
  await page.goto('/om');
  const contact = page.getByRole('contentinfo').getByRole('link', { name: 'Kontakt' });
  await contact.waitFor();
  await page.route('**/assets/contact-page-*.js', (route) => route.abort(), { times: 1 });
  const failed = page.waitForEvent('requestfailed', (request) => request.url().includes('/contact-page-'));
  await contact.hover();
  await failed;
  await contact.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kontakt');
});
