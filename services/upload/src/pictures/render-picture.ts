import { imageWidths } from '@filmhold/contracts/files';
import { maxImagePixels } from '@filmhold/contracts/limits';
import sharp, { type Sharp } from 'sharp';
import { FULL, SHARE } from '../files/stored-file.ts';
import type { Prepared } from '../receiving/accept-upload.ts';
import { damagedFile } from '../receiving/refusals.ts';
import { cropForSharing } from './crop-for-sharing.ts';
import { heicToPng } from './heic/heic-to-png.ts';
import { LARGEST } from './largest-size.ts';

const LOADERS = ['Jpeg', 'Png', 'Webp', 'Heif', 'Nsgif', 'Tiff'];
const WEBP = { quality: 80, effort: 2 };

// The cache would hold on to whole decoded pictures.
sharp.cache(false);
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({ operation: LOADERS.map((name) => `VipsForeignLoad${name}`) });

export interface PictureJob {
  path: string;
  isHeic?: boolean;
  /** Decodes the picture to see that it is whole, and writes nothing. */
  checkOnly?: boolean;
}

/** Writes each size beside the file: upright, in sRGB, and with no metadata. */
export async function renderPicture({ path, isHeic, checkOnly }: PictureJob): Promise<Prepared[]> {
  const source = isHeic ? await heicToPng(path) : path;
  // Cameras write JPEGs that every viewer shows, but that the decoder warns of.
  const { data, info } = await sharp(source, { limitInputPixels: maxImagePixels, failOn: 'error' })
    .resize(LARGEST)
    .autoOrient()
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(() => Promise.reject(damagedFile()));
  if (checkOnly) return [];

  const open = (): Sharp => sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });
  // Pages show the widths, as WebP. Saved copies get a JPEG, unless that would lose transparency.
  const sizes = [
    { object: FULL, image: info.channels === 4 ? open().webp(WEBP) : open().jpeg({ quality: 85 }) },
    { object: SHARE, image: cropForSharing(open(), info) },
    ...imageWidths.map((width) => ({
      object: String(width),
      image: open().resize({ width, withoutEnlargement: true }).webp(WEBP),
    })),
  ];
  const prepared: Prepared[] = [];
  for (const { object, image } of sizes) {
    const { format } = await image.toFile(`${path}.${object}`);
    prepared.push({ object, type: `image/${format}`, path: `${path}.${object}` });
  }
  return prepared;
}
