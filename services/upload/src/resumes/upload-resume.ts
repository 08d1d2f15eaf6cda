import { readFile } from 'node:fs/promises';
import type { Incoming, Result } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { FULL } from '../model/stored-file.ts';
import { queueRender } from '../pictures/queue-render.ts';
import { acceptUpload, type UploadCall } from '../receiving/accept-upload.ts';
import { wrongKind } from '../receiving/refusals.ts';
import { createWorkQueue } from '../receiving/work-queue.ts';
import { resumeTypeOf } from './resume-type.ts';

/** Telling a document's type holds the whole file in memory, so the files take turns. */
export const readQueue = createWorkQueue();

export function uploadResume(deps: Deps, incoming: Incoming<UploadCall>): Promise<Result<UploadCall>> {
  return acceptUpload(deps, incoming, 'POST /api/uploadresume', async ({ name, path }, disconnected) => {
    const type = await readQueue(disconnected, async () => resumeTypeOf(await readFile(path)));
    if (!type) throw wrongKind('resume');
    // Only decoding a picture shows that it is complete.
    if (type.startsWith('image/')) await queueRender({ path, output: 'none' }, disconnected);
    return { name, objects: [{ object: FULL, type, path }] };
  });
}
