import type { Incoming, Result } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { acceptUpload, type UploadCall } from '../receiving/accept-upload.ts';
import { markAsStillAvif } from './heif-container.ts';
import { pictureFormatOf } from './picture-format.ts';
import { queueRender } from './queue-render.ts';

export function uploadPicture(deps: Deps, incoming: Incoming<UploadCall>): Promise<Result<UploadCall>> {
  return acceptUpload(deps, incoming, 'POST /api/uploadadimage', async ({ name, path }, disconnected) => {
    const format = await pictureFormatOf(path);
    if (format === 'avif') await markAsStillAvif(path);
    return { name, objects: await queueRender({ path, isHeic: format === 'heic' }, disconnected) };
  });
}
