import { expect, test } from 'vitest';
import { manifestOf, startTestShell } from '../test/test-shell.ts';

const AWKWARD = '</script></title><!-- "A" & $& \u0001';
const NO_INDEX = '<meta name="robots" content="noindex">';
const page = {
  title: AWKWARD,
  description: AWKWARD,
  canonical: 'http://localhost/ting/7?a=1&b=2',
  indexable: true,
  sharePicture: 'http://localhost/kort.png',
  mainImageId: 'abc',
  feed: 'http://localhost/ting.rss',
  structuredData: { title: AWKWARD },
  firstData: { '/api/ting/7': { title: AWKWARD } },
};

async function shellWithHead(settings = {}) {
  const { routes, ...manifest } = manifestOf('v1', '/ting/:id', '/privat');
  const head = { path: '/api/pages/ting/:id', query: ['q'], pictureSizes: '92vw' };
  return startTestShell({ ...manifest, routes: [{ ...routes[0], head }, routes[1]] }, settings);
}

test("a page gets its head and preloaded data, asked for as a visitor and with the route's own parameters", async () => {
  const { open, gateway } = await shellWithHead({ PAGE_HEAD_TIMEOUT_MS: '20000' });
  gateway.behaviour = { success: true, page };
  const request = { cookie: 'session=secret', 'accept-encoding': 'gzip, br' };
  const { status, html, headers } = await open('/ting/%C3%A6%3F?fbclid=1&q=a+b', request);

  expect(gateway.requests.map(({ url, headers: { cookie } }) => [url, cookie])).toEqual([
    ['/api/pages/ting/%C3%A6%3F?q=a+b', undefined],
  ]);
  expect([status, headers.get('content-encoding')]).toEqual([200, 'br']);
  const escaped = '&#60;/script&#62;&#60;/title&#62;&#60;!-- &#34;A&#34; &#38; $&#38;  ';
  expect(html).toContain(`<title>${escaped} · Filmhold</title>`);
  expect(html).toContain(`<meta property="og:title" content="${escaped}">`);
  expect(html).toContain('<link rel="canonical" href="http://localhost/ting/7?a=1&#38;b=2">');
  expect(html).toMatch(/<link rel="alternate" type="application\/rss\+xml"[^>]* href="http:\/\/localhost\/ting.rss">/);
  expect(html).toMatch(/as="image" imagesrcset="\/api\/images\/abc\?w=480 480w[^>]* imagesizes="92vw"/);
  expect(html).not.toMatch(/noindex|<!--/);
  const blocks = [...html.matchAll(/<script type="application[^>]*>(.*?)<\/script>/g)].map(([, json]) =>
    JSON.parse(json!),
  );
  expect(blocks.slice(1)).toEqual([page.structuredData, page.firstData]);
});

test('a page that its service does not know is a 404, and only public pages are for search engines', async () => {
  const { open, gateway } = await shellWithHead({ PAGE_HEAD_TIMEOUT_MS: '20000' });
  gateway.behaviour = { success: true, page: null };
  expect(await open('/ting/7')).toMatchObject({ status: 404, html: expect.stringContaining(NO_INDEX) });
  gateway.behaviour = { success: true, page: { ...page, indexable: false } };
  for (const path of ['/ting/7', '/privat']) {
    expect(await open(path), path).toMatchObject({ status: 200, html: expect.stringContaining(NO_INDEX) });
  }
  const { html } = await open('/om/?x=1');
  expect(html).toContain('<link rel="canonical" href="http://localhost/om">');
  expect(html).not.toContain(NO_INDEX);
});

test.each(['down', 'hung', { success: false }] as const)('a page is served when the gateway is %j', async (fault) => {
  const { open, gateway } = await shellWithHead({ PAGE_HEAD_TIMEOUT_MS: '200' });
  gateway.behaviour = fault;
  const { status, html, preloads } = await open('/ting/7');
  expect(status).toBe(200);
  expect(preloads).toContain('/mfe/things/v1-0.js');
  expect(html).toContain('<title>Filmhold</title>');
  expect(html).not.toContain(NO_INDEX);
});
