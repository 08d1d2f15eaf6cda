import { open } from 'node:fs/promises';

// HEIC and AVIF share a container: a row of boxes, each beginning with its size and its type.
const BOX_HEADER_BYTES = 8;
const BRAND_OFFSET = 8;
const SIZE = { toEndOfFile: 0, in64Bits: 1 };

export function isHeif(bytes: Buffer): boolean {
  return bytes.toString('latin1', 4, 8) === 'ftyp';
}

/** The last box must end where the file does, and the coded picture must be among the boxes. */
export function isCompleteHeif(bytes: Buffer): boolean {
  let hasPicture = false;
  let at = 0;
  while (at + BOX_HEADER_BYTES <= bytes.length) {
    hasPicture ||= bytes.toString('latin1', at + 4, at + 8) === 'mdat';
    let size = bytes.readUInt32BE(at);
    if (size === SIZE.toEndOfFile) return hasPicture;
    if (size === SIZE.in64Bits && at + 16 <= bytes.length) size = Number(bytes.readBigUInt64BE(at + 8));
    if (size < BOX_HEADER_BYTES) return false;
    at += size;
  }
  return hasPicture && at === bytes.length;
}

/** An animated AVIF also holds a still picture, but sharp opens the file only under the brand of a still. */
export async function markAsStillAvif(path: string): Promise<void> {
  await using file = await open(path, 'r+');
  await file.write('avif', BRAND_OFFSET);
}
