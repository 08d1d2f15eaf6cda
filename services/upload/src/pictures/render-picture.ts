import { imageWidths, maxImagePixels } from '@filmhold/contracts/upload/files';
import { unavailable } from '@filmhold/service-kit/refusal';
import sharp, { type Sharp } from 'sharp';
import { FULL, SHARE } from '../model/stored-file.ts';
import type { PreparedObject } from '../receiving/accept-upload.ts';
import { cropForLinkPreview } from './crop-for-link-preview.ts';
import { decodingRefusal } from './decoding-refusal.ts';
import { heicToPng } from './heic/heic-to-png.ts';
import { LARGEST_SIZE } from './pixel-limits.ts';

const LOADERS = ['Jpeg', 'Png', 'Webp', 'Heif', 'Nsgif', 'Tiff'];
const WEBP = { quality: 80, effort: 2 };

// The cache would hold on to whole decoded pictures.
sharp.cache(false);
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({ operation: LOADERS.map((name) => `VipsForeignLoad${name}`) });

export interface PictureJob {
  path: string;
  isHeic?: boolean;
  /** Only decodes the picture, to check that it is complete, and writes nothing. */
  checkOnly?: boolean;
}

/** Writes each size beside the file: upright, in sRGB, and with no metadata. */
export async function renderPicture({ path, isHeic, checkOnly }: PictureJob): Promise<PreparedObject[]> {
  const source = isHeic ? await heicToPng(path) : path;
  // Warnings are ignored, because cameras write JPEGs that cause them and that every viewer still shows.
  const { data, info } = await sharp(source, { limitInputPixels: maxImagePixels, failOn: 'error' })
    .resize(LARGEST_SIZE)
    .autoOrient()
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(async (error: unknown) => Promise.reject(await decodingRefusal(source, error)));
  if (checkOnly) return [];

  const open = (): Sharp => sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });
  // The site shows the resized copies, as WebP. The full size is a JPEG, unless that would lose transparency.
  const sizes = [
    { object: FULL, image: info.channels === 4 ? open().webp(WEBP) : open().jpeg({ quality: 85 }) },
    { object: SHARE, image: cropForLinkPreview(open(), info) },
    ...imageWidths.map((width) => ({
      object: String(width),
      image: open().resize({ width, withoutEnlargement: true }).webp(WEBP),
    })),
  ];
  const prepared: PreparedObject[] = [];
  for (const { object, image } of sizes) {
    const { format } = await image
      .toFile(`${path}.${object}`)
      .catch((error: unknown) => Promise.reject(unavailable(error)));
    prepared.push({ object, type: `image/${format}`, path: `${path}.${object}` });
  }
  return prepared;
}
