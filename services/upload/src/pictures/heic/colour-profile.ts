import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';

const DISPLAY_P3_PRIMARIES = 12;
/** The signature and the IHDR chunk. */
const PNG_HEAD_BYTES = 33;

async function displayP3(): Promise<Buffer | undefined> {
  const dot = sharp({ create: { width: 1, height: 1, channels: 3, background: 'black' } });
  return (await sharp(await dot.withIccProfile('p3').png().toBuffer()).metadata()).icc;
}

/** Phones shoot in Display P3, which looks dull when read as sRGB. A `colr` box holds the profile, or names it. */
export async function colourProfileOf(heic: Buffer): Promise<Buffer | undefined> {
  const embedded = heic.indexOf('colrprof');
  if (embedded > 4) return heic.subarray(embedded + 8, embedded - 4 + heic.readUInt32BE(embedded - 4));
  const named = heic.indexOf('colrnclx');
  return named > 0 && heic[named + 9] === DISPLAY_P3_PRIMARIES ? displayP3() : undefined;
}

/** Adds a colour profile to a PNG without converting its pixels, which sharp cannot do. Returns it in pieces. */
export function tagPng(png: Buffer, profile: Buffer): Buffer[] {
  const chunk = Buffer.concat([Buffer.from('iCCPicc\0\0'), deflateSync(profile)]);
  const [length, checksum] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(chunk.length - 'iCCP'.length);
  checksum.writeUInt32BE(crc32(chunk));
  return [png.subarray(0, PNG_HEAD_BYTES), length, chunk, checksum, png.subarray(PNG_HEAD_BYTES)];
}
