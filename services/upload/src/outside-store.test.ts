import { startOutsideStore } from '@filmhold/service-kit/testing/outside-store';
import { expect, onTestFinished, test } from 'vitest';
import { bytesOf, s3Url, upload, uploadResume } from '../test/upload.ts';
import { openObjectStore } from './object-store.ts';

async function outsideStore(bytesPerSecond?) {
  await uploadResume();
  const { url, close } = await startOutsideStore(s3Url, bytesPerSecond);
  onTestFinished(close);
  return url;
}

test('a key that may not list the bucket stores files, and a missing one is told from a wrong key', async () => {
  const url = await outsideStore();
  const store = openObjectStore(url);
  await store.put('one', Buffer.from('Ærø'));
  expect((await (await store.get('one')).toArray()).join('')).toBe('Ærø');
  expect(await store.get('missing')).toBeUndefined();
  const withWrongKey = openObjectStore(Object.assign(new URL(url), { password: 'wrong' }).href);
  await expect(withWrongKey.get('one')).rejects.toMatchObject({ status: 503 });
});

test('19 MB reach the store at 20 Mbit/s, and the export reads them in pieces', { timeout: 60_000 }, async () => {
  const bytes = Buffer.alloc(19_000_000, 'Opdigtet CV\n');
  const cv = await uploadResume(Buffer.from('Kort'), 'cv.txt');
  await openObjectStore(await outsideStore(2_500_000)).put(`resumes/${cv.params.id}/full`, bytes);
  expect((await bytesOf(await upload.send('GET /api/resumes/:id', cv))).equals(bytes)).toBe(true);

  const pieces = [];
  for (let from = 0; from !== undefined;) {
    const { base64, next } = await upload.ask('upload/own-file', { userId: cv.as.id, fileId: cv.params.id, from });
    pieces.push(Buffer.from(base64, 'base64'));
    from = next;
  }
  expect(pieces).toHaveLength(19);
  expect(Buffer.concat(pieces).equals(bytes)).toBe(true);
});
