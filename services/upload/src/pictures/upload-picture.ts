import { imageWidths } from '@filmhold/contracts/files';
import type { Incoming, Result } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { FULL } from '../files/stored-file.ts';
import { acceptUpload, type Prepared, type UploadCall } from '../receiving/accept-upload.ts';
import { wrongKind } from '../receiving/refusals.ts';
import { type Picture, withPicture } from './decode-picture.ts';
import { pictureFormatOf } from './picture-format.ts';

/** Pages show the widths, as WebP. Link previews and saved copies get a JPEG, unless that would lose transparency. */
async function writeSizes({ open, hasAlpha }: Picture, path: string): Promise<Prepared[]> {
  const webp = { quality: 80, effort: 2 };
  const sizes = [
    { object: FULL, image: hasAlpha ? open().webp(webp) : open().jpeg({ quality: 85 }) },
    ...imageWidths.map((width) => ({
      object: String(width),
      image: open().resize({ width, withoutEnlargement: true }).webp(webp),
    })),
  ];
  const prepared: Prepared[] = [];
  for (const { object, image } of sizes) {
    const { format } = await image.toFile(`${path}.${object}`);
    prepared.push({ object, type: `image/${format}`, path: `${path}.${object}` });
  }
  return prepared;
}

export function uploadPicture(deps: Deps, incoming: Incoming<UploadCall>): Promise<Result<UploadCall>> {
  return acceptUpload(deps, incoming, 'image', async (path, senderLeft) => {
    const format = await pictureFormatOf(path);
    if (!format) throw wrongKind('image');
    return withPicture({ path, isHeic: format === 'heic' }, senderLeft, (picture) => writeSizes(picture, path));
  });
}
