import { imageWidths, maxImagePixels } from '@filmhold/contracts/upload/files';
import { unavailable } from '@filmhold/service-kit/refusal';
import sharp, { type OutputInfo, type Sharp } from 'sharp';
import { FULL, SHARE } from '../model/stored-file.ts';
import type { PreparedObject } from '../receiving/accept-upload.ts';
import { cropForLinkPreview } from './crop-for-link-preview.ts';
import { decodingRefusal } from './decoding-refusal.ts';
import { heicToPng } from './heic/heic-to-png.ts';
import { LARGEST_SHEET, LARGEST_SIZE } from './pixel-limits.ts';

const LOADERS = ['Jpeg', 'Png', 'Webp', 'Heif', 'Nsgif', 'Tiff'];
const WEBP = { quality: 80, effort: 2 };

// The cache would hold on to whole decoded pictures.
sharp.cache(false);
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({ operation: LOADERS.map((name) => `VipsForeignLoad${name}`) });

export interface PictureJob {
  path: string;
  isHeic?: boolean;
  /** `none` only checks that the picture is complete, and `sheet` writes one JPEG. Without it, every size is written. */
  output?: 'none' | 'sheet';
}

/** The site shows the resized copies, as WebP. The full size is a JPEG, unless that would lose transparency. */
function everySize(open: () => Sharp, info: OutputInfo): { object: string; image: Sharp }[] {
  return [
    { object: FULL, image: info.channels === 4 ? open().webp(WEBP) : open().jpeg({ quality: 85 }) },
    { object: SHARE, image: cropForLinkPreview(open(), info) },
    ...imageWidths.map((width) => ({
      object: String(width),
      image: open().resize({ width, withoutEnlargement: true }).webp(WEBP),
    })),
  ];
}

/** Writes each size beside the file: upright, in sRGB, and with no metadata. */
export async function renderPicture({ path, isHeic, output }: PictureJob): Promise<PreparedObject[]> {
  const source = isHeic ? await heicToPng(path) : path;
  // Warnings are ignored, because cameras write JPEGs that cause them and that every viewer still shows.
  const { data, info } = await sharp(source, { limitInputPixels: maxImagePixels, failOn: 'error' })
    .resize(output === 'sheet' ? LARGEST_SHEET : LARGEST_SIZE)
    .autoOrient()
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(async (error: unknown) => Promise.reject(await decodingRefusal(source, error)));
  if (output === 'none') return [];

  const open = (): Sharp => sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });
  const sizes =
    output === 'sheet'
      ? [{ object: FULL, image: open().flatten({ background: 'white' }).jpeg({ quality: 90 }) }]
      : everySize(open, info);
  const prepared: PreparedObject[] = [];
  for (const { object, image } of sizes) {
    const { format } = await image
      .toFile(`${path}.${object}`)
      .catch((error: unknown) => Promise.reject(unavailable(error)));
    prepared.push({ object, type: `image/${format}`, path: `${path}.${object}` });
  }
  return prepared;
}
