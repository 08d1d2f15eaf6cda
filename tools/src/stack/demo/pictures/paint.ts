import sharp from 'sharp';
import { canvasFor, toSvg } from './canvas.ts';
import { indoorScenes } from './indoor-scenes.ts';
import { outdoorScenes } from './outdoor-scenes.ts';
import { palettes } from './palettes.ts';

const scenes = { ...outdoorScenes, ...indoorScenes };

export type Picture = [scene: keyof typeof scenes, palette: keyof typeof palettes];

const noise = { type: 'gaussian', mean: 128, sigma: 9 } as const;
const grain = { create: { width: 200, height: 200, channels: 3, background: 'grey', noise } } as const;

/** A drawn film still, as a JPEG. The seed decides its composition. */
export function paint([scene, palette]: Picture, seed: string): Promise<Buffer> {
  const canvas = canvasFor(seed, palettes[palette]);
  return sharp(Buffer.from(toSvg(scenes[scene], canvas)))
    .flop(canvas.between(0, 1) > 0.5)
    .composite([{ input: grain, tile: true, blend: 'soft-light' }])
    .jpeg({ quality: 88 })
    .toBuffer();
}
