import { maxImagePixels } from '@filmhold/contracts/limits';
import sharp, { type Sharp } from 'sharp';
import { createLane } from '../receiving/lane.ts';
import { damagedFile, tooManyPixels } from '../receiving/refusals.ts';
import { configureSharp } from './configure-sharp.ts';
import { heicToPng } from './heic/heic-to-png.ts';
import { LARGEST } from './largest-size.ts';

configureSharp();

// Two lanes, so that an everyday photo does not wait behind a row of posters.
const EVERYDAY_PIXELS = 13_000_000;
const everydayLane = createLane();
const heavyLane = createLane();

/** Gives a new pipeline on the decoded pixels: upright, in sRGB, within the largest size, and with no metadata. */
export interface Picture {
  open: () => Sharp;
  hasAlpha: boolean;
}

function refuseAsDamaged(): never {
  throw damagedFile();
}

async function decode(path: string): Promise<Picture> {
  // Cameras write JPEGs that every viewer shows, but that the decoder warns of.
  const { data, info } = await sharp(path, { limitInputPixels: maxImagePixels, failOn: 'error' })
    .resize(LARGEST)
    .autoOrient()
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(refuseAsDamaged);
  const { width, height, channels } = info;
  return { open: () => sharp(data, { raw: { width, height, channels } }), hasAlpha: channels === 4 };
}

/** Decodes a picture in its turn, and holds the turn while `use` works on the pixels. */
export async function withPicture<Result>(
  { path, isHeic = false }: { path: string; isHeic?: boolean },
  senderLeft: AbortSignal,
  use: (picture: Picture) => Promise<Result>,
): Promise<Result> {
  if (isHeic) return heavyLane(senderLeft, async () => use(await decode(await heicToPng(path))));
  const { width, height } = await sharp(path, { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch(refuseAsDamaged);
  if (width * height > maxImagePixels) throw tooManyPixels();
  const lane = width * height > EVERYDAY_PIXELS ? heavyLane : everydayLane;
  return lane(senderLeft, async () => use(await decode(path)));
}
