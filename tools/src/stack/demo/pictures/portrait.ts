import sharp from 'sharp';
import { canvasFor, glow, HEIGHT, mix, oval, placed, rect, type Scene, shape, toSvg, WIDTH } from './canvas.ts';
import { palettes } from './palettes.ts';

const SHOULDERS = 'M-400 460Q-380 230 -150 190Q-80 170 -70 60H70Q80 170 150 190Q380 230 400 460Z';

/** The head and shoulders are a silhouette, so that the portrait looks like no one. */
const silhouette: Scene = ({ between, light, shadow, middle }) => {
  const [width, hair, bun] = [between(135, 155), between(120, 260), between(0, 1) > 0.6];
  const figure = (fill: string): string =>
    shape(SHOULDERS, fill) +
    oval(0, -70, width, 190, fill) +
    oval(0, hair - 290, width + 22, hair, fill) +
    (bun ? oval(40, -310, 70, 60, fill) : '');
  return [
    rect(0, 0, WIDTH, HEIGHT, 'url(#sky)'),
    glow(WIDTH / 2 + between(-260, 260), between(200, 420), 620),
    placed(WIDTH / 2 + 9, 464, 1, figure(light)),
    placed(WIDTH / 2, 470, 1, figure(mix(shadow, middle, 0.15))),
  ];
};

/** A drawn, square portrait, as a JPEG. */
export function paintPortrait(palette: keyof typeof palettes, seed: string): Promise<Buffer> {
  return sharp(Buffer.from(toSvg(silhouette, canvasFor(seed, palettes[palette]))))
    .resize(HEIGHT, HEIGHT)
    .jpeg({ quality: 88 })
    .toBuffer();
}
