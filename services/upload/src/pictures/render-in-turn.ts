import sharp from 'sharp';
import type { Prepared } from '../receiving/accept-upload.ts';
import { createLane } from '../receiving/lane.ts';
import { damagedFile, tooManyPixels } from '../receiving/refusals.ts';
import { mostPixelsFor } from './most-pixels.ts';
import { renderApart } from './render-apart.ts';
import { type PictureJob, renderPicture } from './render-picture.ts';

/** Too small to be worth starting a process for. */
const SMALL_PIXELS = 250_000;
const EVERYDAY_PIXELS = 13_000_000;

// Two lanes, so that an everyday photo does not wait behind a row of posters.
const everydayLane = createLane();
const heavyLane = createLane();

export async function renderInTurn(job: PictureJob, senderLeft: AbortSignal): Promise<Prepared[]> {
  if (job.isHeic) return heavyLane(senderLeft, () => renderApart(job));
  const header = await sharp(job.path, { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch(() => Promise.reject(damagedFile()));
  const pixels = header.width * header.height;
  const most = mostPixelsFor(header);
  if (pixels > most) throw tooManyPixels(most);
  const lane = pixels > EVERYDAY_PIXELS ? heavyLane : everydayLane;
  return lane(senderLeft, () => (pixels > SMALL_PIXELS ? renderApart(job) : renderPicture(job)));
}
