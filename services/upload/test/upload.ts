import { readFileSync } from 'node:fs';
import { fileIdIn } from '@filmhold/contracts/upload/files';
import { newId } from '@filmhold/service-kit/database/connect';
import { s3Client } from '@filmhold/service-kit/s3-client';
import { bucketAddressOf } from '@filmhold/service-kit/server-url';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { startTestService } from '@filmhold/service-kit/testing/test-service';
import { afterAll } from 'vitest';
import { uploadService } from '../src/service.ts';

const bucket = `test-${newId()}`;
export const s3Url = new URL(`/${bucket}`, process.env.S3_URL);
const minio = s3Client(bucketAddressOf(s3Url.href));

/** The files that production says are referred to. */
export const used = new Set<string>();
export const filesInUse = ({ fileIds }: { fileIds: string[] }) => ({ inUse: fileIds.filter((id) => used.has(id)) });

export const upload = await startTestService(uploadService, {
  settings: { S3_URL: s3Url.href },
  peers: { 'production/files-in-use': filesInUse, 'production/resume-access': () => ({ allowed: false }) },
});

export async function objectKeys(holding = ''): Promise<string[]> {
  if (!(await minio.bucketExists(bucket))) return [];
  const objects = await minio.listObjectsV2(bucket, '', true).toArray();
  return objects.map(({ name }) => name).filter((name) => name.includes(holding));
}

export async function removeBucket() {
  await minio.removeObjects(bucket, await objectKeys());
  if (await minio.bucketExists(bucket)) await minio.removeBucket(bucket);
}

afterAll(async () => {
  await upload.stop();
  await removeBucket();
});

export const sample = (name: string) => readFileSync(new URL(`files/${name}`, import.meta.url));
export const firstPart = (bytes: Buffer, share = 0.7) => bytes.subarray(0, Math.floor(bytes.length * share));

export function form(field: string, bytes: Uint8Array | string, name = 'fil.jpg') {
  const body = new FormData();
  body.append(field, new Blob([Buffer.from(bytes)], { type: 'image/jpeg' }), name);
  return body;
}

export async function uploadPicture(bytes: Buffer = sample('phone-portrait.jpg'), as = newUser()) {
  const { secure_url } = await upload.ok('POST /api/uploadadimage', { as, body: form('my_file', bytes) });
  return fileIdIn(secure_url, 'image')!;
}

export async function uploadResume(bytes: Buffer = sample('cv.pdf'), name = 'cv.pdf', as = newUser()) {
  const { secure_url } = await upload.ok('POST /api/uploadresume', { as, body: form('resume', bytes, name) });
  return { as, params: { id: fileIdIn(secure_url, 'resume')! } };
}

export const getPicture = (id: string, w?: number) =>
  upload.send('GET /api/images/:id', { params: { id }, query: { w } });
export const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());
