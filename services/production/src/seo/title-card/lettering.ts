import { readFileSync } from 'node:fs';
import { type Font, type Glyph, parse } from 'opentype.js/dist/opentype.mjs';
import { transliterate } from '../../text-search/index.ts';

/** Text becomes outlines here, since a container has no fonts for the SVG renderer to find. */
const fonts = [
  import.meta.resolve('@fontsource/fraunces/files/fraunces-latin-600-normal.woff'),
  import.meta.resolve('@fontsource/fraunces/files/fraunces-latin-ext-600-normal.woff'),
].map((url) => parse(Uint8Array.from(readFileSync(new URL(url))).buffer));

const TRACKING = -0.025;

const fontWith = (character: string): Font | undefined => fonts.find((font) => font.charToGlyphIndex(character) > 0);

/**
 * Returns the text's plain form. A letter that the font lacks is transliterated, and the rest, such as emoji, is left
 * out.
 */
export function drawable(text: string): string {
  const plain = transliterate(text, (letter) => fontWith(letter) !== undefined);
  const kept = plain.replace(/\S/gu, (character) => (/\P{C}/u.test(character) && fontWith(character) ? character : ''));
  return kept.replace(/\s+/g, ' ').trim();
}

interface Placed {
  glyph: Glyph;
  font: Font;
  /** The glyph stands this many ems from the start of the line. */
  at: number;
}

function layOutLine(text: string): { placed: Placed[]; width: number } {
  const placed: Placed[] = [];
  let at = 0;
  for (const character of text) {
    const font = fontWith(character);
    if (!font) continue;
    const glyph = font.charToGlyph(character);
    const before = placed.at(-1);
    if (before?.font === font) at += font.getKerningValue(before.glyph, glyph) / font.unitsPerEm;
    placed.push({ glyph, font, at });
    at += (glyph.advanceWidth ?? 0) / font.unitsPerEm + TRACKING;
  }
  return { placed, width: at };
}

/** Breaks between words, and inside one only when it is wider than a line. The width is in ems. */
export function breakLines(text: string, width: number): string[] {
  const fits = (line: string): boolean => layOutLine(line).width <= width;
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    if (line && fits(`${line} ${word}`)) {
      line += ` ${word}`;
      continue;
    }
    if (line) lines.push(line);
    line = '';
    for (const character of word) {
      if (!fits(line + character)) {
        lines.push(line);
        line = '';
      }
      line += character;
    }
  }
  return [...lines, line];
}

/** SVG paths for one line, with its baseline starting at the point. */
export function outline(text: string, x: number, y: number, size: number): string {
  return layOutLine(text)
    .placed.map(({ glyph, font, at }) => {
      const path = glyph.getPath(0, 0, font.unitsPerEm).toPathData(1);
      return `<path transform="translate(${x + at * size} ${y}) scale(${size / font.unitsPerEm})" d="${path}"/>`;
    })
    .join('');
}
