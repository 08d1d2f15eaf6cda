import { pageHeaders } from '@filmhold/contracts/gateway/page-cache';
import { expect, test } from 'vitest';
import { manifestOf, startTestShell } from '../test/test-shell.ts';

const files = ['/mfe/things/ting.js', '/mfe/things/ting.css'];
const firstData = { '/api/ting/7': { title: '<div id="root">' } };
const page = { title: 'T', description: 'D', canonical: '', indexable: true, sharePicture: '', firstData };
const EMPTY_ROOT = '<div id="root"></div>';

async function shellWithPublicPage(PAGE_RENDER_TIMEOUT_MS = '20000') {
  const { routes, ...manifest } = manifestOf('v1', '/ting/:id', '/privat');
  const route = { ...routes[0], files, head: { path: '/api/pages/ting/:id', query: ['q'] } };
  const settings = { PAGE_HEAD_TIMEOUT_MS: '20000', PAGE_RENDER_TIMEOUT_MS };
  const shell = await startTestShell({ ...manifest, routes: [route, routes[1]] }, settings);
  shell.gateway.behaviour = { success: true, page };
  return shell;
}

test("a public page comes with its remote's HTML and styles, and its scripts give way", async () => {
  const { open, remote } = await shellWithPublicPage();
  remote.page = "<h1>$& $' $`</h1>";
  const { html, headers } = await open('/ting/7?fbclid=1&q=a+b', { cookie: 'session=secret' });
  expect(html).toContain(`<body><div id="root"><main>${remote.page}</main></div><script async `);
  expect(html).toContain('<link rel="stylesheet" crossorigin href="/mfe/things/ting.css">');
  const scripts = html.match(/<[^>]*\.js"/g);
  expect(scripts).toEqual([0, 1].map(() => expect.stringContaining('fetchpriority="low"')));
  expect(headers.get(pageHeaders.siteVersion)).not.toBeNull();
  expect(remote.pageRequests).toEqual([{ route: '/ting/:id', url: '/ting/7?q=a+b', files, firstData }]);
  expect(remote.requests.filter((request) => request.headers.cookie)).toEqual([]);
});

test('nothing is rendered for a private page, or for one that does not exist', async () => {
  const { open, remote, gateway } = await shellWithPublicPage();
  gateway.behaviour = { success: true, page: null };
  for (const path of ['/privat', '/ting/7']) expect((await open(path)).html, path).toContain(EMPTY_ROOT);
  expect(remote.pageRequests).toEqual([]);
});

test.each(['down', 'hung', 404, 409, 503])(
  'when the rendering is %j, the browser draws the page, and the document may not be cached',
  async (fault) => {
    const { open, remote } = await shellWithPublicPage('200');
    remote.page = fault;
    const { status, html, headers, preloads } = await open('/ting/7');
    expect([status, headers.get(pageHeaders.siteVersion)]).toEqual([200, null]);
    expect(html).toContain(EMPTY_ROOT);
    expect(html).toContain('<title>T · Filmhold</title>');
    expect(html).not.toMatch(/stylesheet|fetchpriority/);
    expect(preloads).toEqual(expect.arrayContaining(files));
  },
);

test('a remote that has gone silent is not asked for a page, and so holds none up', async () => {
  const { open, remote } = await shellWithPublicPage();
  await open('/ting/7');
  remote.behaviour = 'hung';
  await expect.poll(async () => (await open('/ting/7')).html).toContain(EMPTY_ROOT);
  remote.page = 'hung';
  expect((await open('/ting/7')).headers.get(pageHeaders.siteVersion)).toBeNull();
});
