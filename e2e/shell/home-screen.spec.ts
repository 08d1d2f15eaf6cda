// Covers: shell
import sharp from 'sharp';
import { expect, test } from '../support/test.ts';

test('the browser reads the manifest without an error, and each icon has the size that it states', async ({ page }) => {
  await page.goto('/om');
  const session = await page.context().newCDPSession(page);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  expect([errors, manifest.name, manifest.display]).toEqual([[], 'Filmhold', 'kStandalone']);

  const forApple = { url: (await page.locator('link[rel=apple-touch-icon]').getAttribute('href'))!, sizes: '180x180' };
  const icons = [...manifest.icons!, forApple];
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { url, sizes } of icons) {
    const { width, height } = await sharp(await (await page.request.get(url)).body()).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});
