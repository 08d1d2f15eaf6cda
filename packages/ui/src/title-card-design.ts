import { plainText } from '@filmhold/contracts/common/plain-text';

/** The ground, the lettering, and the two colours of the motif. */
const palettes = [
  ['#1f3a3d', '#f6ecd6', '#e4572e', '#e9b44c'],
  ['#b92d14', '#fff4e0', '#1c1713', '#f2b880'],
  ['#e8b64c', '#1c1713', '#b92d14', '#fbf0d5'],
  ['#1d2a4d', '#f6ecd6', '#f08a6c', '#7f9cc4'],
  ['#e9c3b0', '#2a1612', '#b92d14', '#23403f'],
  ['#4a1d2b', '#f9e6d2', '#e8794a', '#e9c3b0'],
  ['#a9bfae', '#14231f', '#1f3a3d', '#fbf0d5'],
  ['#2b2520', '#f6ecd6', '#e4572e', '#d9cdb7'],
] as const;

const disc = (x: number, y: number, r: number): string => `M${x - r} ${y}a${r} ${r} 0 1 1 0 .01Z`;
const repeat = (times: number, shape: (step: number) => string): string =>
  Array.from({ length: times }, (_, step) => shape(step)).join('');

/** Two even-odd paths in a frame of 185 by 100, clear of the lettering on the left. */
const motifs = {
  sunset: [
    'M126 52a26 26 0 0 1 52 0Z',
    repeat(6, (n) => `M${122 + n * 5} ${55 + n * 7}h${60 - n * 10}v${4 - n / 2}H${122 + n * 5}Z`),
  ],
  lens: [repeat(6, (n) => disc(180, 50, 60 - n * 8)), disc(180, 50, 13)],
  spotlight: ['M147 0h8l27 100h-62Z', `${disc(151, 62, 5)}M146 69h10l3 31h-16Z`],
  slate: [repeat(3, (n) => `M${122 + n * 28} 0h14l16 50h-14Z`), repeat(3, (n) => `M${138 + n * 28} 50h14l-16 50h-14Z`)],
  stairs: [`M120 100${repeat(5, () => 'v-14h13')}V100Z`, disc(141, 28, 12)],
  strip: [
    `M126 0h50v100h-50Z${repeat(10, (n) => `M129 ${3 + n * 10}h4v5h-4Zm40 0h4v5h-4Z`)}`,
    repeat(4, (n) => `M137 ${n * 30 - 8}h28v26h-28Z`),
  ],
  eclipse: [disc(160, 36, 36), disc(172, 74, 26)],
  sound: [
    repeat(4, (n) => `M${123 + n * 14} ${[40, 12, 30, 20][n]}h5V${[60, 88, 70, 80][n]}h-5Z`),
    repeat(4, (n) => `M${130 + n * 14} ${[28, 22, 42, 34][n]}h5V${[72, 78, 58, 66][n]}h-5Z`),
  ],
} as const;

export interface TitleCardDesign {
  palette: (typeof palettes)[number];
  motif: readonly [string, string];
  /** In hundredths of the card's width. */
  fontSize: number;
}

function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (const character of text) sum = Math.imul(sum ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return sum >>> 8;
}

function pick<Item>(items: readonly Item[], seed: number): Item {
  return items[seed % items.length] as Item;
}

/** The design follows from the title's plain form alone, so the create form, the lists and a shared link show the same card. */
export function designTitleCard(typed: string): TitleCardDesign {
  const title = plainText(typed);
  const seed = hash(title);
  const longestWord = Math.max(...title.split(/\s+/).map((word) => word.length));
  const fitting = Math.min(11.5, 92 / longestWord, 44 / Math.sqrt(title.length));
  return {
    palette: pick(palettes, seed),
    motif: pick(Object.values(motifs), seed >>> 8),
    fontSize: Math.max(4.5, fitting),
  };
}
