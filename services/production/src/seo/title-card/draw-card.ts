import { sharePictureSize } from '@filmhold/contracts/upload/files';
import { designTitleCard } from '@filmhold/ui/title-card-design.ts';
import sharp from 'sharp';
import { breakLines, drawable, outline } from './lettering.ts';

const { width: WIDTH, height: HEIGHT } = sharePictureSize;
/** The site lays the card out in hundredths of its width. */
const UNIT = WIDTH / 100;
const MARGIN = 6 * UNIT;
const TEXT_WIDTH = 58 * UNIT;
/** The height available for the title, below the site's name. */
const TEXT_HEIGHT = 36 * UNIT;
const LINE_HEIGHT = 1.08;

sharp.cache(false);

function titleOutlines(text: string, size: number): string {
  const lines = breakLines(text, TEXT_WIDTH / size);
  if (lines.length * size * LINE_HEIGHT > TEXT_HEIGHT) return titleOutlines(text, size * 0.92);
  const lastBaseline = HEIGHT - 5 * UNIT - 0.3 * size;
  return lines
    .toReversed()
    .map((line, index) => outline(line, MARGIN, lastBaseline - index * size * LINE_HEIGHT, size))
    .join('');
}

/** The card that the site shows for this title, with the site's name on it, as a PNG. */
export function drawCard(title: string): Promise<Buffer> {
  const { palette, motif, fontSize } = designTitleCard(title);
  const [ground, ink, back, front] = palette;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <rect width="100%" height="100%" fill="${ground}"/>
    <svg viewBox="0 0 185 100" preserveAspectRatio="xMaxYMid slice" fill-rule="evenodd">
      <path fill="${back}" d="${motif[0]}"/><path fill="${front}" d="${motif[1]}"/>
    </svg>
    <g fill="${ink}">
      ${outline('Filmhold', MARGIN, 7.5 * UNIT, 3.2 * UNIT)}${titleOutlines(drawable(title), fontSize * UNIT)}
    </g>
  </svg>`;
  return sharp(Buffer.from(svg)).removeAlpha().png().toBuffer();
}
