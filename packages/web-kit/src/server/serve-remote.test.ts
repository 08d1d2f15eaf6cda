import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Running } from '@filmhold/service-kit/process';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { remoteManifest, type RemoteManifest } from '../remote-manifest.ts';
import { startRemote } from './serve-remote.ts';

let dist: string;
let remote: Running;
let manifest: RemoteManifest;

const get = (path: string, encoding = 'identity') =>
  fetch(remote.url + path, { headers: { 'accept-encoding': encoding } });
const textOf = async (files: string[]) =>
  (await Promise.all(files.map(async (file) => (await get(file)).text()))).join('\n');

beforeAll(async () => {
  dist = await mkdtemp(join(tmpdir(), 'filmhold-remote-'));
  const vite = join(import.meta.dirname, '../../../../node_modules/vite/bin/vite.js');
  // The federation plugin does nothing in a process that has the test runner's environment.
  await promisify(execFile)(process.execPath, [vite, 'build', '--outDir', join(dist, 'web')], {
    cwd: join(import.meta.dirname, '../../test/sample-remote'),
    env: { NODE_ENV: 'production' },
  });
  remote = await startRemote('sample', join(dist, 'server'), {
    PORT: '0',
    PUBLIC_URL: 'http://localhost',
    LOG_LEVEL: 'silent',
  });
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
