import { readFile } from 'node:fs/promises';
import type { Incoming, Result } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { FULL } from '../files/stored-file.ts';
import { renderInTurn } from '../pictures/render-in-turn.ts';
import { acceptUpload, type UploadCall } from '../receiving/accept-upload.ts';
import { createLane } from '../receiving/lane.ts';
import { resumeTypeOf } from './resume-type.ts';

const readingLane = createLane();

export function uploadResume(deps: Deps, incoming: Incoming<UploadCall>): Promise<Result<UploadCall>> {
  return acceptUpload(deps, incoming, 'resume', async (path, senderLeft) => {
    const type = await readingLane(senderLeft, async () => resumeTypeOf(await readFile(path)));
    // Only decoding it shows that a picture is whole.
    if (type.startsWith('image/')) await renderInTurn({ path, checkOnly: true }, senderLeft);
    return [{ object: FULL, type, path }];
  });
}
