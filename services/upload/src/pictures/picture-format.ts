import { createReadStream, openAsBlob } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { fileTypeFromBlob } from 'file-type';

const FORMATS = new Set(['jpg', 'png', 'apng', 'webp', 'avif', 'gif', 'tif', 'heic']);
const TIFF_SIGNATURES = ['II*\0', 'MM\0*'];

/** Detects the format from the content. Undefined if it is not one that the site accepts. */
export async function pictureFormatOf(path: string): Promise<string | undefined> {
  const head = (await buffer(createReadStream(path, { end: 39 }))).toString('latin1');
  // Not fileTypeFromFile: it loads a package at run time, and an image holds only the bundle.
  const detected = (await fileTypeFromBlob(await openAsBlob(path)).catch(() => undefined))?.ext;
  // A TIFF's directory is often at its end, so one that is cut off is not detected.
  if (!detected) return TIFF_SIGNATURES.some((signature) => head.startsWith(signature)) ? 'tif' : undefined;
  // An AVIF may lead with the brand that it shares with HEIC.
  if (detected === 'heic' && head.includes('avif')) return 'avif';
  return FORMATS.has(detected) ? detected : undefined;
}
