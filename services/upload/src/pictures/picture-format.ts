import { createReadStream, openAsBlob } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { fileTypeFromBlob } from 'file-type';
import { wrongKind, wrongPictureFormat } from '../receiving/refusals.ts';

const FORMATS = new Set(['jpg', 'png', 'apng', 'webp', 'avif', 'gif', 'tif', 'heic']);
const TIFF_SIGNATURES = ['II*\0', 'MM\0*', 'II+\0', 'MM\0+'];

/** Detects the format from the content, and refuses one that the site does not accept. */
export async function pictureFormatOf(path: string): Promise<string> {
  const head = (await buffer(createReadStream(path, { end: 39 }))).toString('latin1');
  // Not fileTypeFromFile: it loads a package at run time, and an image holds only the bundle.
  const { ext = '', mime = '' } = (await fileTypeFromBlob(await openAsBlob(path)).catch(() => undefined)) ?? {};
  // A TIFF's directory is often at its end, so one that is cut off is not detected.
  if (!ext && TIFF_SIGNATURES.some((signature) => head.startsWith(signature))) return 'tif';
  // An AVIF may lead with the brand that it shares with HEIC.
  if (ext === 'heic' && head.includes('avif')) return 'avif';
  if (FORMATS.has(ext)) return ext;
  // An icon's signature is so short that other formats share it.
  const isPicture = mime.startsWith('image/') && mime !== 'image/x-icon';
  throw isPicture ? wrongPictureFormat(ext.toUpperCase()) : wrongKind('image');
}
