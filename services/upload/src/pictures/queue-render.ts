import sharp from 'sharp';
import type { PreparedObject } from '../receiving/accept-upload.ts';
import { tooManyPixels, unsupportedEncoding } from '../receiving/refusals.ts';
import { createWorkQueue } from '../receiving/work-queue.ts';
import { decodingRefusal } from './decoding-refusal.ts';
import { maxPixelsFor } from './pixel-limits.ts';
import { renderInSubprocess } from './render-in-subprocess.ts';
import { type PictureJob, renderPicture } from './render-picture.ts';

/** Too small to be worth starting a process for. */
const SMALL_PIXELS = 250_000;
const HEAVY_PIXELS = 13_000_000;
/** sharp decodes signed and 32-bit whole numbers too, but to the wrong colours. */
const READABLE_DEPTHS = new Set(['uchar', 'ushort', 'float', 'double']);

// Two queues, so that an ordinary photo does not wait behind several very large pictures.
const normalQueue = createWorkQueue();
const heavyQueue = createWorkQueue();

export async function queueRender(job: PictureJob, disconnected: AbortSignal): Promise<PreparedObject[]> {
  if (job.isHeic) return heavyQueue(disconnected, () => renderInSubprocess(job));
  const header = await sharp(job.path, { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch(async (error: unknown) => Promise.reject(await decodingRefusal(job.path, error)));
  if (!READABLE_DEPTHS.has(header.depth)) throw unsupportedEncoding('en farvedybde');
  const pixels = header.width * header.height;
  const maxPixels = maxPixelsFor(header);
  if (pixels > maxPixels) throw tooManyPixels(maxPixels);
  const queue = pixels > HEAVY_PIXELS ? heavyQueue : normalQueue;
  return queue(disconnected, () => (pixels > SMALL_PIXELS ? renderInSubprocess(job) : renderPicture(job)));
}
