import { maxImagePixels } from '@filmhold/contracts/upload/files';
import type { Metadata, ResizeOptions } from 'sharp';

export const LARGEST_SIZE: ResizeOptions = { width: 4000, height: 4000, fit: 'inside', withoutEnlargement: true };
/** A call sheet may be a long screenshot, whose text must stay readable. */
export const LARGEST_SHEET: ResizeOptions = { ...LARGEST_SIZE, height: 12_000 };

/** With the service and the rest of the rendering, this keeps the peak under 1 GB. */
const DECODER_BYTES = 700e6;

/** Most decoders stream, but these hold the whole picture in memory. The figures for AVIF are measured. */
function bytesHeldPerPixel({ format, channels, depth, isProgressive }: Metadata): number {
  const isDeep = depth !== 'uchar';
  if (format === 'heif') return isDeep ? 24 : 18;
  if (format === 'jpeg' && isProgressive) return channels * 2;
  if (format === 'png' && isProgressive) return channels * (isDeep ? 2 : 1);
  return 0;
}

/** The most pixels that a picture of this kind may have, in whole megapixels. */
export function maxPixelsFor(header: Metadata): number {
  return Math.min(maxImagePixels, Math.floor(DECODER_BYTES / bytesHeldPerPixel(header) / 1e6) * 1e6);
}
