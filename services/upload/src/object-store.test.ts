import { startFaultyLink } from '@filmhold/service-kit/testing/faulty-link';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { HOUR } from '@filmhold/service-kit/time';
import { afterAll, expect, test } from 'vitest';
import { form, objectKeys, removeBucket, s3Url, sample, upload, uploadResume } from '../test/upload.ts';

const proxy = await startFaultyLink(s3Url);
afterAll(() => proxy.close());
const newCv = () => ({ as: newUser(), body: form('resume', sample('cv.pdf')) });

test('the service starts without the store, answers 503 while it is stopped or frozen, and recovers', async () => {
  const stored = await uploadResume();
  proxy.become('stopped');
  const replica = await upload.startReplica({ S3_URL: proxy.url });

  for (const state of ['stopped', 'frozen'] as const) {
    proxy.become(state);
    const refusals = await Promise.all([
      replica.refused('POST /api/uploadresume', newCv()),
      replica.refused('GET /api/resumes/:id', stored),
    ]);
    for (const refusal of refusals) expect(refusal).toMatchObject({ status: 503, code: 'unavailable' });

    proxy.become('up');
    await replica.ok('POST /api/uploadresume', newCv());
    expect((await replica.send('GET /api/resumes/:id', stored)).status).toBe(200);
  }

  upload.travel(HOUR);
  await upload.runTimers();
  expect(await upload.deps.files.distinct('status')).toEqual(['stored']);
  expect(await objectKeys()).toHaveLength(3);
});

test('a store that comes back empty gets its bucket again', async () => {
  const lost = await uploadResume();
  await removeBucket();
  const { params } = await uploadResume();
  expect(await objectKeys()).toEqual([`resumes/${params.id}/full`]);
  expect((await upload.refused('GET /api/resumes/:id', lost)).status).toBe(404);
});
