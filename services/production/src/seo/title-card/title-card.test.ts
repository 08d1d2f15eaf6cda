import { TEST_PUBLIC_URL } from '@filmhold/service-kit/testing/test-service';
import { designTitleCard } from '@filmhold/ui/title-card-design.ts';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { publish, service } from '../../../test/production.ts';
import { headOf, SPECIAL_CHARACTERS } from '../../../test/seo.ts';
import { drawCard } from './draw-card.ts';
import { breakLines, drawable } from './lettering.ts';

async function isBlank(png: Buffer, left: number, top: number, width: number, height: number) {
  const { channels } = await sharp(await sharp(png).extract({ left, top, width, height }).toBuffer()).stats();
  return channels.every(({ min, max }) => min === max);
}

test.each(['Ø', SPECIAL_CHARACTERS, 'W'.repeat(150), 'Łódź og Ærø '.repeat(12).trim()])(
  "%j gets a card in the site's colours, with the title inside its margins",
  async (title) => {
    const { sharePicture } = (await headOf(await publish(undefined, { title })))!;
    const response = await fetch(sharePicture.replace(TEST_PUBLIC_URL, service.url));
    expect(response.headers.get('content-type')).toBe('image/png');
    const png = Buffer.from(await response.arrayBuffer());
    expect(await sharp(png).metadata()).toMatchObject({ width: 1200, height: 630 });
    const ground = (await sharp(png).raw().toBuffer()).subarray(0, 3).toString('hex');
    expect(`#${ground}`).toBe(designTitleCard(title).palette[0]);
    expect(await isBlank(png, 72, 500, 200, 70)).toBe(false);
    expect([await isBlank(png, 0, 0, 60, 630), await isBlank(png, 0, 95, 740, 20)]).toEqual([true, true]);
  },
);

test('lines break between words, and what the font lacks is left out', () => {
  expect(breakLines('En sommer på Ærø', 5.5)).toEqual(['En sommer', 'på Ærø']);
  expect(drawable('🎬 Łódź\u0001\n東京 nu')).toBe('Łódź nu');
  expect(breakLines(drawable('🎬'), 5)).toEqual(['']);
});

test('a pasted title gets the card of its plain form', async () => {
  const [pasted, plain] = await Promise.all([drawCard('𝐒𝐜𝐢‑ﬁ – “Ærø”'), drawCard('Sci-fi - "Ærø"')]);
  expect(pasted.equals(plain)).toBe(true);
  expect(drawable('Жар')).toBe('Zhar');
});
