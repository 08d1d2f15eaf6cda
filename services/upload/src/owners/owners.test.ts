import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { HOUR } from '@filmhold/service-kit/time';
import { expect, onTestFinished, test, vi } from 'vitest';
import { filesInUse, form, objectKeys, sample, upload, uploadPicture, uploadResume, used } from '../../test/upload.ts';

const erase = ({ id, email }) => upload.deliver('user.deleted', { userId: id, email });
const expectOnlyTombstone = ({ id }) =>
  expect.poll(() => remainsIn(upload.db, [id])).toEqual([`tombstones: {"_id":"${id}"}`]);

test("the export gets a user's own files, byte for byte, and no one else's", async () => {
  const as = newUser();
  const fileId = (await uploadResume(sample('cv.pdf'), 'Mit CV.pdf', as)).params.id;
  await upload.ok('POST /api/uploadadimage', { as, body: form('my_file', sample('display-p3.heic'), 'plakat.heic') });
  const foreign = await uploadResume();

  const { files } = await upload.ask('upload/personal-data', { userId: as.id, email: as.email });
  expect(files).toMatchObject([{ fileId, name: 'Mit CV.pdf' }, { name: 'plakat.heic.jpg' }]);
  const bytesOf = async (id) => (await upload.ask('upload/own-file', { userId: as.id, fileId: id, from: 0 })).base64;
  expect(await bytesOf(fileId)).toBe(sample('cv.pdf').toString('base64'));
  expect(Buffer.from(await bytesOf(files[1].fileId), 'base64').toString('hex', 0, 2)).toBe('ffd8');
  expect(await bytesOf(foreign.params.id)).toBeNull();
});

test("an erased user's records and objects go, in use or not, also while production is down", async () => {
  const as = newUser();
  const ids = [(await uploadResume(undefined, 'cv.pdf', as)).params.id, await uploadPicture(undefined, as)];
  const kept = (await uploadResume()).params.id;
  used.add(ids[0]);
  delete upload.peers['production/files-in-use'];
  onTestFinished(() => {
    upload.travel(-25 * HOUR);
    upload.peers['production/files-in-use'] = filesInUse;
  });
  upload.travel(25 * HOUR);

  await erase(as);
  await expectOnlyTombstone(as);
  expect(await Promise.all([...ids, kept].map(async (id) => (await objectKeys(id)).length))).toEqual([0, 0, 1]);
});

test('an upload that is under way when its owner is erased leaves nothing', async () => {
  const as = newUser();
  const before = await objectKeys();
  const { put } = upload.deps.store;
  vi.spyOn(upload.deps.store, 'put').mockImplementationOnce((...args) => erase(as).then(() => put(...args)));

  const refusal = await upload.refused('POST /api/uploadresume', { as, body: form('resume', 'Mit CV') });
  expect(refusal.status).toBe(401);
  await upload.runTimers();
  await expectOnlyTombstone(as);
  expect(before).toEqual(expect.arrayContaining(await objectKeys()));
});

test("a picture that is handed over outlasts the admin's erasure, and is the new owner's to export and erase", async () => {
  const [admin, owner] = [newUser({ admin: true }), newUser()];
  const imageId = await uploadPicture(undefined, admin);
  await upload.deliver('picture.handed-over', { imageId, ownerId: owner.id });
  await erase(admin);
  await upload.runTimers();
  await expectOnlyTombstone(admin);
  const { files } = await upload.ask('upload/personal-data', { userId: owner.id, email: owner.email });
  expect(files).toEqual([{ fileId: imageId, name: expect.stringMatching(/^billede\./) }]);

  await erase(owner);
  await expect.poll(() => objectKeys(imageId)).toEqual([]);
});

test('no picture is handed over to someone who has been erased', async () => {
  const [owner, imageId] = [newUser(), await uploadPicture()];
  await erase(owner);
  await upload.deliver('picture.handed-over', { imageId, ownerId: owner.id });
  await expectOnlyTombstone(owner);
});
