import { pageHeaders, SITE_VERSION_PATH } from '@filmhold/contracts/gateway/page-cache';
import { newId } from '@filmhold/service-kit/database/connect';
import { digest } from '@filmhold/service-kit/digest';
import { sendJson } from '@filmhold/service-kit/http/send';
import { beforeEach, expect, test } from 'vitest';
import { gateway, loggedIn, newAnswers, peers, replies } from '../../test/gateway.ts';

const changes = [];
const titles = new Map();
let rendered = 0;
let shell;

const headOf = (id) => ({ title: titles.get(id) ?? 'Film' });
const release = (version) => {
  shell.version = version;
  newAnswers.set(`/shell${SITE_VERSION_PATH}`, { version, query: ['role'] });
};

beforeEach(() => {
  shell = { headOf };
  release('one');
  peers['production/public-changes'] = ({ since }) => ({
    now: { epoch: 'one', version: changes.length },
    tags: changes.slice(since?.version),
  });
  replies.set('production', ({ url }, response) => sendJson(response, 200, headOf(url.split('/').at(-1))));
  replies.set('shell', ({ url, headers }, response) => {
    const id = /produktioner\/(\w+)/.exec(url)?.[1];
    response.setHeader(pageHeaders.siteVersion, shell.version).setHeader('etag', `"${++rendered}"`);
    if (id) {
      response.setHeader(pageHeaders.headUrl, `/api/pages/production/${id}`);
      response.setHeader(pageHeaders.headDigest, digest(JSON.stringify(shell.headOf(id))));
    }
    sendJson(response, url.includes('ukendt') ? 404 : 200, {
      rendered,
      url,
      cookie: headers.cookie,
      ...shell.headOf(id),
    });
  });
});

const open = async (path, headers = {}) => (await gateway.send(path, { headers })).json;
const isKept = async (path) => (await open(path)).rendered === (await open(path)).rendered;

async function rename(id, title) {
  titles.set(id, title);
  changes.push(id);
  await gateway.send('/api/production/add', { method: 'POST' });
}

test('a page is kept until its head changes, and a change shows in the very next load', async () => {
  const [id, other] = [newId(), newId()];
  const paths = [`/produktioner/${id}`, `/produktioner/${other}`, '/om'];
  const before = await Promise.all(paths.map((path) => open(path)));
  await rename(id, 'Ny titel');
  expect(await Promise.all(paths.map((path) => open(path)))).toEqual([
    expect.objectContaining({ title: 'Ny titel' }),
    before[1],
    before[2],
  ]);
});

test('everyone shares a page, and only the parameters that matter reach the shell', async () => {
  const first = await open('/produktioner?role=klipper&fbclid=a&token=hemmelig', loggedIn().headers);
  expect(first).toEqual({ rendered, url: '/shell/produktioner?role=klipper', title: 'Film' });
  expect(await open('/produktioner?fbclid=b&role=klipper')).toEqual(first);
  expect(await open('/produktioner?role=runner')).not.toEqual(first);
  const again = await gateway.send('/produktioner?role=klipper', {
    headers: { 'if-none-match': `"${first.rendered}"` },
  });
  expect(again.status).toBe(304);
});

test('a release of a front end drops the pages, and one from a replica that lags is not kept', async () => {
  const before = await open('/vilkaar');
  release('two');
  await expect.poll(() => open('/vilkaar')).not.toEqual(before);
  await expect.poll(() => isKept('/vilkaar')).toBe(true);
  shell.version = 'one';
  expect(await isKept('/kontakt')).toBe(false);
});

test('a page is not kept with an old head, as a 404, or while changes or the version cannot be asked for', async () => {
  await expect.poll(() => isKept('/profil/logind')).toBe(true);
  shell.headOf = () => ({ title: 'Gammel' });
  expect([await isKept(`/produktioner/${newId()}`), await isKept('/ukendt')]).toEqual([false, false]);

  const answer = peers['production/public-changes'];
  delete peers['production/public-changes'];
  await expect.poll(() => isKept('/profil/logind')).toBe(false);
  peers['production/public-changes'] = answer;
  await expect.poll(() => isKept('/profil/logind')).toBe(true);
  newAnswers.clear();
  await expect.poll(() => isKept('/profil/logind')).toBe(false);
});
