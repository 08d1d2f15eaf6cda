import { readFile } from 'node:fs/promises';
import type { Incoming, Result } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { FULL } from '../model/stored-file.ts';
import { queueRender } from '../pictures/queue-render.ts';
import { acceptUpload, type UploadCall } from '../receiving/accept-upload.ts';
import { createWorkQueue } from '../receiving/work-queue.ts';
import { resumeTypeOf } from './resume-type.ts';

const readQueue = createWorkQueue();

export function uploadResume(deps: Deps, incoming: Incoming<UploadCall>): Promise<Result<UploadCall>> {
  return acceptUpload(deps, incoming, 'resume', async (path, disconnected) => {
    const type = await readQueue(disconnected, async () => resumeTypeOf(await readFile(path)));
    // Only decoding a picture shows that it is complete.
    if (type.startsWith('image/')) await queueRender({ path, checkOnly: true }, disconnected);
    return [{ object: FULL, type, path }];
  });
}
