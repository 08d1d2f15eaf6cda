import { readFile, writeFile } from 'node:fs/promises';
import { maxImagePixels } from '@filmhold/contracts/upload/files';
import { unavailable } from '@filmhold/service-kit/refusal';
import sharp from 'sharp';
import { tooManyPixels } from '../../receiving/refusals.ts';
import { decodingRefusal } from '../decoding-refusal.ts';
import { LARGEST_SIZE } from '../pixel-limits.ts';
import { colourProfileOf, tagPng } from './colour-profile.ts';

/** sharp's prebuilt binary has no HEVC decoder. libheif also turns the picture upright. Resolves to the PNG's path. */
export async function heicToPng(from: string): Promise<string> {
  const { default: libheif } = await import('libheif-js/wasm-bundle.js');
  const file = await readFile(from);
  const image = new libheif.HeifDecoder().decode(file).find((candidate) => candidate.is_primary());
  if (!image) throw await decodingRefusal(from);
  if (image.get_width() * image.get_height() > maxImagePixels) throw tooManyPixels();

  const channels = image.has_alpha_channel() ? 4 : 3;
  const chroma = channels === 4 ? libheif.heif_chroma_interleaved_RGBA : libheif.heif_chroma_interleaved_RGB;
  const plane = libheif.heif_js_decode_image2(image.handle, libheif.heif_colorspace_RGB, chroma)?.channels?.[0];
  if (!plane) throw await decodingRefusal(from);

  // The rows are padded. Closing the gaps in the decoder's own memory spares a second copy of every pixel.
  const { data, width, height, stride } = plane;
  const rowBytes = width * channels;
  for (let row = 1; row < height; row++) data.copyWithin(row * rowBytes, row * stride, row * stride + rowBytes);
  const pixels = Buffer.from(data.buffer, data.byteOffset, rowBytes * height);

  const png = await sharp(pixels, { raw: { width, height, channels } })
    .resize(LARGEST_SIZE)
    .png({ compressionLevel: 0 })
    .toBuffer();
  const profile = await colourProfileOf(file);
  const to = `${from}.png`;
  await writeFile(to, profile ? tagPng(png, profile) : png).catch((error: unknown) =>
    Promise.reject(unavailable(error)),
  );
  return to;
}
