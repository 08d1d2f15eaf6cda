import { newId } from '@filmhold/service-kit/database/connect';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY, HOUR, MINUTE } from '@filmhold/service-kit/time';
import { afterEach, expect, test } from 'vitest';
import {
  filesInUse,
  form,
  getPicture,
  objectKeys,
  upload,
  uploadPicture,
  uploadResume,
  used,
} from '../../test/upload.ts';

afterEach(() => {
  upload.peers['production/files-in-use'] = filesInUse;
});

const attach = (fileId: string) => upload.ask('upload/attach-file', { fileId });
const deleteProduction = (imageId?: string) =>
  upload.deliver('production.deleted', { productionId: newId(), ownerId: newId(), imageId });

/** The record and the objects that are left of a file, once the time has passed and the timer has run. */
async function leftAfter(ms: number, id: string) {
  upload.travel(ms);
  await upload.runTimers();
  return (await upload.deps.files.countDocuments({ _id: id })) + (await objectKeys(id)).length;
}

test('an upload that nothing refers to goes after 24 hours, in every size', async () => {
  const id = await uploadPicture();
  expect(await leftAfter(DAY - MINUTE, id)).toBe(6);
  expect(await leftAfter(2 * MINUTE, id)).toBe(0);
  expect((await getPicture(id)).status).toBe(404);
  expect(await attach(id)).toEqual({ file: null });
});

test('a file stays while it is in use, and for 24 hours more', async () => {
  const { id } = (await uploadResume()).params;
  used.add(id);
  expect(await leftAfter(30 * DAY, id)).toBe(2);
  used.delete(id);
  expect(await leftAfter(HOUR, id)).toBe(2);
  expect(await leftAfter(DAY - MINUTE, id)).toBe(2);
  expect(await leftAfter(2 * MINUTE, id)).toBe(0);
});

test('a file that is attached just as production has called it unused stays', async () => {
  const { id } = (await uploadResume()).params;
  upload.peers['production/files-in-use'] = async () => {
    await attach(id);
    return { inUse: [] };
  };
  expect(await leftAfter(DAY, id)).toBe(2);
});

test('nothing is removed while production does not answer', async () => {
  const id = await uploadPicture();
  delete upload.peers['production/files-in-use'];
  await deleteProduction(id);
  await expect(leftAfter(2 * DAY, id)).rejects.toMatchObject({ status: 503 });
  expect((await getPicture(id)).status).toBe(200);

  upload.peers['production/files-in-use'] = filesInUse;
  expect(await leftAfter(0, id)).toBe(0);
});

test('a deleted production takes its picture with it', async () => {
  const id = await uploadPicture();
  await attach(id);
  await deleteProduction();
  await deleteProduction(id);
  await expect.poll(() => objectKeys(id)).toEqual([]);
  expect((await getPicture(id)).status).toBe(404);
});

test('a picture stays when a second production is about to show it, and while it does', async () => {
  const id = await uploadPicture();
  await attach(id);
  await attach(id);
  await deleteProduction(id);
  expect(await leftAfter(0, id)).toBe(6);
  used.add(id);
  expect(await leftAfter(MINUTE, id)).toBe(6);

  used.delete(id);
  await deleteProduction(id);
  expect(await leftAfter(0, id)).toBe(0);
});

test('how long an unused upload stays is a setting', async () => {
  const replica = await upload.startReplica({ UNUSED_UPLOAD_HOURS: '2' });
  const { secure_url } = await replica.ok('POST /api/uploadresume', { as: newUser(), body: form('resume', 'Mit CV') });
  const id = secure_url.slice(-24);
  expect(await leftAfter(HOUR, id)).toBe(2);
  expect(await leftAfter(HOUR, id)).toBe(0);
});

test('no object goes while a backup runs, since its snapshot may still refer to it', async () => {
  const { id } = (await uploadResume()).params;
  const time = await upload.command('backup-begin');
  expect(await leftAfter(2 * DAY, id)).toBe(2);
  await upload.command('backup-end', time);
  expect(await leftAfter(0, id)).toBe(0);
});
