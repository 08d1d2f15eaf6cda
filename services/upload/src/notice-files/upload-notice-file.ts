import { readFile } from 'node:fs/promises';
import type { Incoming, Result } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { FULL } from '../model/stored-file.ts';
import { queueRender } from '../pictures/queue-render.ts';
import { acceptUpload, type UploadCall } from '../receiving/accept-upload.ts';
import { readQueue } from '../resumes/upload-resume.ts';
import { noticeFileTypeOf } from './notice-file-type.ts';

function asJpegName(name: string): string {
  return /\.jpe?g$/i.test(name) ? name : `${name.replace(/\.(?:hei[cf]|png|webp)$/i, '')}.jpg`;
}

/** A picture becomes a JPEG, because many phones cannot open a HEIC, and a photo's metadata tells where it was taken. */
export function uploadNoticeFile(deps: Deps, incoming: Incoming<UploadCall>): Promise<Result<UploadCall>> {
  return acceptUpload(deps, incoming, 'POST /api/uploadnoticefile', async ({ name, path }, disconnected) => {
    const type = await readQueue(disconnected, async () => noticeFileTypeOf(await readFile(path), name));
    if (!type.startsWith('image/')) return { name, objects: [{ object: FULL, type, path }] };
    const isHeic = type.startsWith('image/hei');
    return { name: asJpegName(name), objects: await queueRender({ path, isHeic, output: 'sheet' }, disconnected) };
  });
}
