import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Running } from '@filmhold/service-kit/process';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { buildRemote, SAMPLE_REMOTE } from '../../test/build-remote.ts';
import { HTML_FOLDER, PAGE_HTML_PATH, RENDERER_FILE } from '../page-html.ts';
import { remoteManifest, type RemoteManifest } from '../remote-manifest.ts';
import { startRemote } from './serve-remote.ts';

const SETTINGS = { PORT: '0', PUBLIC_URL: 'http://localhost', LOG_LEVEL: 'silent' };

let dist: string;
let remote: Running;
let manifest: RemoteManifest;

const get = (path: string, encoding = 'identity') =>
  fetch(remote.url + path, { headers: { 'accept-encoding': encoding } });
const textOf = async (files: string[]) =>
  (await Promise.all(files.map(async (file) => (await get(file)).text()))).join('\n');

beforeAll(async () => {
  dist = await mkdtemp(join(tmpdir(), 'filmhold-remote-'));
  await buildRemote(SAMPLE_REMOTE, dist);
  remote = await startRemote('sample', join(dist, 'server'), SETTINGS);
  manifest = remoteManifest.parse(await (await get('/mfe/sample/manifest.json')).json());
});

afterAll(async () => {
  await remote.stop();
  await rm(dist, { recursive: true });
});

test("the manifest gives each route its own page's files, and not another's", async () => {
  expect(manifest.routes.map(({ path }) => path)).toEqual(['/ting', '/ting/:id']);
  const [list, item] = await Promise.all(manifest.routes.map(({ files }) => textOf(files)));
  expect(list).toContain('The list');
  expect(list).toContain('color:red');
  expect(list).not.toContain('One item');
  expect(item).toContain('One item');
  expect(item).not.toContain('color:red');
  for (const { files } of manifest.routes) expect(files).toContain(manifest.entry);
});

test("a remote carries no copy of the shell's libraries, also where the kit uses them", async () => {
  const code = await textOf(manifest.routes[0]!.files);
  expect(code).toContain('/api/currentuser');
  expect(code).not.toContain('No QueryClient set');
  expect(code).not.toContain('react.transitional.element');
});

test.each([
  ['gzip, br', 'br'],
  ['gzip', 'gzip'],
  ['identity', null],
])('a hashed file is immutable, and for "%s" encoded as %s', async (accepted, encoding) => {
  const response = await get(manifest.entry, accepted);
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(response.headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
  expect(response.headers.get('content-type')).toContain('javascript');
  expect(response.headers.get('vary')).toBe('Accept-Encoding');
  expect(await response.text()).toBe(await textOf([manifest.entry]));
});

test('the manifest is checked on every use', async () => {
  expect((await get('/mfe/sample/manifest.json')).headers.get('cache-control')).toContain('max-age=0');
});

test.each(['/mfe/sample/assets/gone-12345678.js', '/mfe/sample/assets/', '/mfe/sample/ting', '/'])(
  '%s is a 404 that no cache keeps',
  async (path) => {
    const response = await get(path, 'br');
    expect(response.status).toBe(404);
    expect(response.headers.get('cache-control')).toBe('no-store');
    expect(await response.text()).toBe('Filen findes ikke.');
  },
);

test('a malformed path is a 400', async () => {
  expect((await get('/mfe/sample/assets/%E0%A4%A')).status).toBe(400);
});

async function render(title?: unknown, changes = {}) {
  const firstData = title === undefined ? {} : { '/api/production/7': { production: { title } } };
  const body = { route: '/ting/:id', url: '/ting/7', files: manifest.routes[1]!.files, firstData, ...changes };
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(remote.url + PAGE_HTML_PATH, { method: 'POST', headers, body: JSON.stringify(body) });
  return { status: response.status, html: await response.text() };
}

test("a public page is rendered from its own request's data, with the classes of the browser's build", async () => {
  const [, className] = /\.(_item\w+)/.exec(
    await textOf(manifest.routes[1]!.files.filter((file) => file.endsWith('.css'))),
  )!;
  const page = (text: string) => `<h1 class="${className}"><img alt="" src="/billede.png"/>One item: ${text}</h1>`;
  expect(await render('<main>Æ & $&')).toEqual({ status: 200, html: page('&lt;main&gt;Æ &amp; $&amp;') });
  expect(await render()).toEqual({ status: 200, html: page('none') });
});

test("a remote renders nothing for another build's files, nor a private page", async () => {
  const [list, item] = manifest.routes;
  const otherStyles = item!.files.map((file) => file.replace(/\.css$/, 'x.css'));
  expect(await render('A', { files: otherStyles })).toEqual({ status: 409, html: '' });
  expect(await render('A', { route: list!.path, url: '/ting', files: list!.files })).toEqual({ status: 409, html: '' });
});

test('a page that throws gives an error, and the next one renders', async () => {
  expect([(await render(null)).status, (await render('A')).status]).toEqual([503, 200]);
});

test('a remote whose pages cannot be loaded in Node still serves its files', async () => {
  const broken = join(dist, 'broken');
  await cp(join(dist, 'web'), join(broken, 'web'), { recursive: true });
  await mkdir(join(broken, HTML_FOLDER));
  await writeFile(join(broken, HTML_FOLDER, RENDERER_FILE), 'export default window.pages;');
  const { url, stop } = await startRemote('sample', join(broken, 'server'), SETTINGS);
  onTestFinished(stop);
  expect((await fetch(url + manifest.entry)).status).toBe(200);
});
