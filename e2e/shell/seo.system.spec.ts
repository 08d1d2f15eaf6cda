// Covers: mfe-productions, production, upload
import type { Page } from '@playwright/test';
import { newUser } from '../support/people.ts';
import { publish, uploadImage } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

const TITLE = '</script><!-- "Lys" & lyd \u0001🎬';

/** The document as a crawler reads it: parsed, with no script run. */
async function crawl(page: Page, url: string) {
  const response = await page.request.get(url);
  const found = await page.evaluate(
    (html) => {
      const { head } = new DOMParser().parseFromString(html, 'text/html');
      const value = (selector: string, name = 'content') => head.querySelector(selector)?.getAttribute(name);
      return {
        title: value('[property="og:title"]'),
        picture: value('[property="og:image"]'),
        canonical: value('[rel=canonical]', 'href'),
        feed: value('[rel=alternate]', 'href'),
        robots: value('[name=robots]'),
        job: JSON.parse(head.querySelector('[type="application/ld+json"]')?.textContent ?? '{}').title,
      };
    },
    await response.text(),
  );
  return { status: response.status(), ...found };
}

const sizeOf = (page: Page, url: string) =>
  page.evaluate(async (source) => {
    const { width, height } = await createImageBitmap(await (await fetch(source)).blob());
    return [width, height];
  }, url);

test('a crawler finds a production, its positions and its picture, until it closes', async ({ page, baseURL }) => {
  const owner = await newUser();
  const { id, path } = await publish(owner, { title: TITLE });
  const pictured = await publish(owner, { img: await uploadImage(owner) });
  const textOf = async (url: string) => (await page.request.get(url)).text();
  await page.goto('/om');

  const title = TITLE.replace('\u0001', ' ');
  expect(await crawl(page, `${path}?fbclid=1`)).toMatchObject({ title, canonical: baseURL + path, job: 'Fotograf' });
  const position = `${path}/stilling/klipper`;
  expect(await crawl(page, position)).toMatchObject({ canonical: baseURL + position, job: 'Klipper' });
  for (const url of ['/', path, pictured.path]) {
    expect(await sizeOf(page, (await crawl(page, url)).picture!), url).toEqual([1200, 630]);
  }
  const feed = (await crawl(page, '/produktioner?skills=Klipper&location=Fyn')).feed!;
  const sitemap = /^Sitemap: (.*)$/m.exec(await textOf('/robots.txt'))![1]!;
  expect(await textOf(feed)).toContain(baseURL + path);
  expect(await textOf(sitemap)).toContain(baseURL + position);

  await owner.call('POST /api/production/:id/close', { params: { id }, body: {} });
  expect(await crawl(page, path)).toMatchObject({ status: 200, title, robots: 'noindex', job: undefined });
  expect((await textOf(feed)) + (await textOf(sitemap))).not.toContain(id);
  for (const url of ['/produktioner/intet', `/produktioner/${'0'.repeat(24)}`, `${path}/stilling/astronaut`]) {
    expect((await crawl(page, url)).status, url).toBe(404);
  }
  expect(await crawl(page, `${path}/ansoegere`)).toMatchObject({ status: 200, robots: 'noindex', title: undefined });
});
