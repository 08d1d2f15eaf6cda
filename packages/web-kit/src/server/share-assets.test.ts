import { once } from 'node:events';
import { cp, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { newId } from '@filmhold/service-kit/database/connect';
import { startOutsideStore } from '@filmhold/service-kit/testing/outside-store';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { buildRemote, MODULES, SAMPLE_REMOTE } from '../../test/build-remote.ts';
import { remoteManifest } from '../remote-manifest.ts';
import { startRemote } from './serve-remote.ts';

let folder: string;

async function build(release: string) {
  const source = join(folder, release, 'source');
  await cp(SAMPLE_REMOTE, source, { recursive: true, filter: (path) => !path.endsWith('node_modules') });
  const page = join(source, 'src/list-page.tsx');
  await writeFile(page, (await readFile(page, 'utf8')).replace('The list', `The ${release} list`));
  await buildRemote(source, join(folder, release));
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'filmhold-assets-'));
  await symlink(MODULES, join(folder, 'node_modules'));
  await Promise.all(['old', 'new'].map(build));
});
afterAll(() => rm(folder, { recursive: true }));

const newBucket = () => Object.assign(new URL(process.env.S3_URL!), { pathname: `assets-${newId()}` });

async function start(release: string, bucket?: URL, name = 'sample') {
  const settings = { PORT: '0', PUBLIC_URL: 'http://localhost', LOG_LEVEL: 'silent', ASSETS_S3_URL: bucket?.href };
  const { url, stop } = await startRemote(name, join(folder, release, 'server'), settings);
  onTestFinished(stop);
  const get = (path: string, encoding = 'br') => fetch(url + path, { headers: { 'accept-encoding': encoding } });
  return { get, ...remoteManifest.parse(await (await get(`/mfe/${name}/manifest.json`)).json()) };
}

async function describeReply(reply: Response) {
  const names = ['content-type', 'content-encoding', 'cache-control', 'vary'];
  return {
    status: reply.status,
    headers: names.map((name) => reply.headers.get(name)?.toLowerCase()),
    text: await reply.text(),
  };
}

test("two builds serve each other's files as their own, the entry included", async () => {
  const bucket = newBucket();
  const [old, fresh, alone] = await Promise.all([start('old', bucket), start('new', bucket), start('new')]);
  expect(old.entry).not.toBe(fresh.entry);
  expect((await alone.get(old.entry)).status).toBe(404);

  for (const [release, owner, other] of [
    ['old', old, fresh],
    ['new', fresh, old],
  ] as const) {
    const files = (await readdir(join(folder, release, 'web/assets'))).filter((file) => !/\.(br|gz)$/.test(file));
    const texts = [];
    for (const path of files.map((file) => `/mfe/sample/assets/${file}`)) {
      for (const encoding of ['gzip, br', 'gzip', 'identity']) {
        const borrowed = await describeReply(await other.get(path, encoding));
        expect(borrowed).toEqual({ ...(await describeReply(await owner.get(path, encoding))), status: 200 });
        texts.push(borrowed.text);
      }
    }
    expect(texts.join()).toContain(`The ${release} list`);
  }
});

test("a file that no build has, or that is another front end's, is a 404 that no cache keeps", async () => {
  const bucket = newBucket();
  const [{ entry }, other] = await Promise.all([start('old', bucket), start('new', bucket, 'other')]);
  const file = entry.split('/').at(-1);
  for (const path of ['gone-12345678.js', '', file, `..%2Fmfe-sample%2F${file}`]) {
    const reply = await other.get(`/mfe/other/assets/${path}`);
    expect(reply.status).toBe(404);
    expect(reply.headers.get('cache-control')).toBe('no-store');
  }
});

test('it waits for the bucket before it starts, and afterwards serves its own files without it', async () => {
  const store = new URL(process.env.S3_URL!);
  let [isUp, refused, started] = [false, 0, false];
  const sockets = new Set<{ destroy: () => void }>();
  const route = createServer((socket) => {
    sockets.add(socket);
    if (isUp) pipeline(socket, connect(Number(store.port), store.hostname), socket, () => undefined);
    else socket.once('data', () => (refused++, socket.destroy()));
  });
  await once(route.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void route.close());
  const host = `127.0.0.1:${(route.address() as AddressInfo).port}`;

  const starting = start('old', Object.assign(newBucket(), { host })).finally(() => (started = true));
  await expect.poll(() => refused).toBeGreaterThan(1);
  expect(started).toBe(false);
  isUp = true;
  const { get, entry } = await starting;

  isUp = false;
  for (const socket of sockets) socket.destroy();
  expect((await get(entry)).status).toBe(200);
  expect((await get('/mfe/sample/assets/other-12345678.js')).status).toBe(503);
});

test('a key that may not list the bucket is enough', async () => {
  const bucket = newBucket();
  const old = await start('old', bucket);
  const outside = await startOutsideStore(bucket);
  onTestFinished(outside.close);
  const fresh = await start('new', new URL(outside.url));
  const replies = await Promise.all([
    old.get(fresh.entry),
    fresh.get(old.entry),
    fresh.get('/mfe/sample/assets/none.js'),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 404]);
});
