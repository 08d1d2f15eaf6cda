import { createHash } from 'node:crypto';
import type { Palette } from './palettes.ts';

export const WIDTH = 1600;
export const HEIGHT = 900;

/** What a scene paints with. `between` gives the same numbers for the same seed. */
export interface Canvas extends Palette {
  between: (low: number, high: number) => number;
}

export type Scene = (canvas: Canvas) => string[];

export function canvasFor(seed: string, palette: Palette): Canvas {
  let drawn = 0;
  const next = (): number => createHash('sha256').update(`${seed}/${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  return { ...palette, between: (low, high) => low + next() * (high - low) };
}

export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${Buffer.from(mixed).toString('hex')}`;
}

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

export const rect = (x: number, y: number, width: number, height: number, fill: string, opacity = 1): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" fill-opacity="${opacity}"/>`;

export const oval = (x: number, y: number, rx: number, ry: number, fill: string, opacity = 1): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" fill-opacity="${opacity}"/>`;

export const shape = (path: string, fill: string, opacity = 1): string =>
  `<path d="${path}" fill="${fill}" fill-opacity="${opacity}"/>`;

export const placed = (x: number, y: number, scale: number, drawing: string): string =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${drawing}</g>`;

export const blurred = (amount: 3 | 14, drawing: string): string => `<g filter="url(#blur${amount})">${drawing}</g>`;

export const glow = (x: number, y: number, radius: number, opacity = 1): string =>
  oval(x, y, radius, radius, 'url(#glow)', opacity);

function gradient(kind: 'linear' | 'radial', id: string, stops: [number, string, number][]): string {
  const colours = stops.map(
    ([at, colour, opacity]) => `<stop offset="${at}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
  );
  return `<${kind}Gradient id="${id}" ${kind === 'linear' ? 'x2="0" y2="1"' : ''}>${colours.join('')}</${kind}Gradient>`;
}

/** The scene as an SVG, with the gradients and filters that scenes refer to and a lens's dark corners. */
export function toSvg(scene: Scene, canvas: Canvas): string {
  const { high, middle, horizon, light, shadow } = canvas;
  const region = `color-interpolation-filters="sRGB" filterUnits="userSpaceOnUse" x="-60" y="-60" width="${WIDTH + 120}" height="${HEIGHT + 120}"`;
  const definitions = [
    gradient('linear', 'sky', [
      [0, high, 1],
      [0.6, middle, 1],
      [1, horizon, 1],
    ]),
    gradient('linear', 'water', [
      [0, mix(horizon, middle, 0.6), 1],
      [0.35, mix(middle, high, 0.6), 1],
      [1, shadow, 1],
    ]),
    gradient('linear', 'fog', [
      [0, horizon, 0],
      [0.6, horizon, 0.55],
      [1, horizon, 0],
    ]),
    gradient('linear', 'beam', [
      [0, light, 0.75],
      [1, light, 0],
    ]),
    gradient('radial', 'glow', [
      [0, light, 0.95],
      [0.2, light, 0.45],
      [0.5, horizon, 0.18],
      [1, horizon, 0],
    ]),
    gradient('radial', 'corners', [
      [0.45, shadow, 0],
      [1, shadow, 0.7],
    ]),
    ...[3, 14].map(
      (amount) => `<filter id="blur${amount}" ${region}><feGaussianBlur stdDeviation="${amount}"/></filter>`,
    ),
  ];
  const corners = rect(-WIDTH * 0.2, -HEIGHT * 0.25, WIDTH * 1.4, HEIGHT * 1.5, 'url(#corners)');
  const drawing = [rect(0, 0, WIDTH, HEIGHT, shadow), ...scene(canvas), corners].join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}"><defs>${definitions.join('')}</defs>${drawing}</svg>`;
}
