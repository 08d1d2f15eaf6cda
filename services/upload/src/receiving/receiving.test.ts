import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import * as maxBytes from '@filmhold/contracts/upload/max-bytes';
import { jwtFor, newUser } from '@filmhold/service-kit/testing/keys';
import { HOUR, MINUTE } from '@filmhold/service-kit/time';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { bytesOf, form, objectKeys, sample, upload, uploadResume } from '../../test/upload.ts';
import { UPLOADS } from './accept-upload.ts';
import { receiveFile } from './receive-file.ts';

const spool = mkdtempSync(join(tmpdir(), 'spool-'));
vi.stubEnv('TMPDIR', spool);
afterEach(() => expect.poll(() => readdirSync(spool)).toEqual([]));
afterAll(() => rmSync(spool, { recursive: true }));

const CV = 'POST /api/uploadresume';
const MULTIPART = { 'content-type': 'multipart/form-data; boundary=b' };
const FILE_START = '--b\r\nContent-Disposition: form-data; name="resume"; filename="cv.txt"\r\n\r\n';
const TOO_LARGE = { code: 'too_large', message: 'Filen er for stor. Den må højst fylde 20 MB.' };

async function beginUpload(headers = {}, as = newUser()) {
  const authorization = `Bearer ${await jwtFor(as)}`;
  const sending = request(`${upload.url}/api/uploadresume`, {
    method: 'POST',
    headers: { ...MULTIPART, authorization, ...headers },
  });
  sending.on('error', () => {}).write(`${FILE_START}Mit CV`);
  return sending;
}

test('a file of exactly the limit is kept whole, and one byte more is refused', async () => {
  const bytes = Buffer.alloc(maxBytes.resume + 1, 'a');
  const stored = await uploadResume(bytes.subarray(1));
  expect((await bytesOf(await upload.send('GET /api/resumes/:id', stored))).equals(bytes.subarray(1))).toBe(true);
  expect(await upload.refused(CV, { as: newUser(), body: form('resume', bytes) })).toMatchObject(TOO_LARGE);
});

test('a picture has its own limit', async () => {
  const body = form('my_file', Buffer.alloc(2 * maxBytes.image));
  expect(await upload.refused('POST /api/uploadadimage', { as: newUser(), body })).toMatchObject({
    status: 413,
    message: expect.stringContaining('25 MB'),
  });
});

test.each([
  ['its Content-Length', { 'content-length': 10 * maxBytes.resume }, 0],
  ['the bytes so far', {}, maxBytes.resume + 100],
])('a sender is told of a file that is too large by %s, before it has finished', async (_, headers, bytes) => {
  const sending = await beginUpload(headers);
  sending.write(Buffer.alloc(bytes, 'a'));
  const [reply] = await once(sending, 'response');
  expect(await json(reply)).toMatchObject(TOO_LARGE);
  sending.destroy();
});

test('a sender whose connection closes with the reply gets to write it all, and then reads the 413', async () => {
  const sending = await beginUpload({ connection: 'close' });
  sending.end(Buffer.alloc(2 * maxBytes.resume, 'a'));
  const [[reply]] = await Promise.all([once(sending, 'response'), once(sending, 'finish')]);
  expect(await json(reply)).toMatchObject(TOO_LARGE);
});

test('a sender who leaves half-way leaves nothing behind', async () => {
  const before = await upload.deps.files.countDocuments();
  const sending = await beginUpload();
  await expect.poll(() => readdirSync(spool).some((folder) => existsSync(join(spool, folder, 'received')))).toBe(true);
  sending.destroy();
  await expect.poll(() => readdirSync(spool)).toEqual([]);
  expect(await upload.deps.files.countDocuments()).toBe(before);
});

test.each([
  ['no body', {}, 'ingen fil'],
  ['JSON', { body: { resume: 'cv' } }, 'ingen fil'],
  ['another field', { body: form('fil', 'Mit CV') }, 'ingen fil'],
  ['an empty file', { body: form('resume', '') }, 'Filen er tom'],
  ['a form that stops inside the file', { body: `${FILE_START}Mit`, headers: MULTIPART }, 'afbrudt'],
  ['a form that is no form', { body: '--b\r\n???\r\n\r\nx\r\n--b--', headers: MULTIPART }, 'afbrudt'],
])('%s is a 400 that names the cause', async (_, sent, cause) => {
  const refusal = await upload.refused(CV, { as: newUser(), ...sent });
  expect(refusal).toMatchObject({ status: 400, message: expect.stringContaining(cause) });
});

test('uploading needs a login', async () => {
  for (const call of [CV, 'POST /api/uploadadimage'] as const) expect((await upload.refused(call)).status).toBe(401);
});

test('a double click keeps one file, and what the second click stored is removed', async () => {
  const before = (await objectKeys()).length;
  const click = { as: newUser(), body: form('resume', sample('cv.pdf')), headers: { 'idempotency-key': 'klik' } };
  const [first, second] = await Promise.all([upload.ok(CV, click), upload.ok(CV, click)]);
  expect([second, await upload.ok(CV, click)]).toEqual([first, first]);

  upload.travel(HOUR);
  await upload.runTimers();
  expect(await upload.deps.files.countDocuments({ ownerId: click.as.id })).toBe(1);
  expect(await objectKeys()).toHaveLength(before + 1);
});

test('a user has 100 uploads a day, pictures and CVs together, across replicas', async () => {
  const as = newUser();
  for (let used = 0; used < 99; used++) await (await upload.deps.limits.take(UPLOADS, as.id)).keep();
  await uploadResume(sample('cv.pdf'), 'cv.pdf', as);
  const body = form('my_file', sample('phone-portrait.jpg'));
  const { status, headers } = await (await upload.startReplica()).refused('POST /api/uploadadimage', { as, body });
  expect(status).toBe(429);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(23 * 3600);
});

test('one member’s stalled uploads take a bounded share of the disk, and stop no one else’s', async () => {
  const as = newUser();
  const stalled = [];
  for (let count = 1; count <= 5; count++) {
    stalled.push(await beginUpload({ 'content-length': maxBytes.resume }, as));
    await expect.poll(() => readdirSync(spool)).toHaveLength(count);
  }
  const large = Buffer.alloc(100_000, 'a');
  expect(await upload.refused(CV, { as, body: form('resume', large) })).toMatchObject({
    status: 503,
    code: 'overloaded',
  });
  await uploadResume(large);

  for (const sending of stalled) sending.destroy();
  await expect.poll(async () => (await upload.send(CV, { as, body: form('resume', large) })).status).toBe(200);
});

test('a full disk is our 503, whether the folder or the file does not fit', async () => {
  const server = createServer((incoming, response) => {
    void receiveFile(incoming, { kind: 'resume', field: 'resume', path: '/dev/full' }).catch(({ status }) =>
      response.writeHead(status).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const body = form('resume', Buffer.alloc(5_000_000, 'a'));
  expect((await fetch(`http://127.0.0.1:${server.address().port}`, { method: 'POST', body })).status).toBe(503);
  server.close();

  vi.stubEnv('TMPDIR', join(spool, 'gone'));
  const refusal = await upload.refused(CV, { as: newUser(), body: form('resume', 'Mit CV') });
  vi.stubEnv('TMPDIR', spool);
  expect(refusal.status).toBe(503);
});

test('an upload that stays silent for a minute is ended, and leaves the disk', async () => {
  const timers = vi.spyOn(globalThis, 'setTimeout');
  const sending = await beginUpload();
  const afterSilence = () => timers.mock.calls.find(([, ms]) => ms === MINUTE)?.[0];
  await expect.poll(afterSilence).toBeDefined();
  afterSilence()();
  timers.mockRestore();
  const [reply] = await once(sending, 'response');
  expect(await json(reply)).toMatchObject({ code: 'upload_interrupted' });
  sending.destroy();
});
