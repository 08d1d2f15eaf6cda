import { readFile } from 'node:fs/promises';
import type { Refusal } from '@filmhold/service-kit/refusal';
import { damagedFile, unsupportedEncoding } from '../receiving/refusals.ts';
import { isCompleteHeif, isHeif } from './heif-container.ts';

/** How libjpeg, libtiff and libvips say that a valid file uses something they lack, and our word for that. */
const UNSUPPORTED: [RegExp, string?][] = [
  [/data precision|whole number of bytes|bits.per.sample|sample format/i, 'en farvedybde'],
  [/compression (support|scheme|method)/i, 'en komprimering'],
  // "Unsupported image format" is sharp's answer to a file whose header is broken.
  [/unsupported(?! image format| marker)|not supported|not implemented/i],
];

/** Why a picture could not be decoded: it is broken, or it is of a rare kind. */
export async function decodingRefusal(path: string, error?: unknown): Promise<Refusal> {
  const bytes = await readFile(path);
  // libheif's errors do not tell the two apart.
  if (isHeif(bytes)) return isCompleteHeif(bytes) ? unsupportedEncoding() : damagedFile();
  const known = UNSUPPORTED.find(([wording]) => error instanceof Error && wording.test(error.message));
  return known ? unsupportedEncoding(known[1]) : damagedFile();
}
