import sharp from 'sharp';
import { expect, test } from 'vitest';
import { bytesOf, upload, uploadPicture } from '../../test/upload.ts';

const plain = (width: number, height: number, background: string) =>
  sharp({ create: { width, height, channels: 4, background } });

async function shared(picture: ReturnType<typeof sharp>) {
  const id = await uploadPicture(await picture.png().toBuffer());
  return sharp(await bytesOf(await upload.send('GET /api/images/:id', { params: { id }, query: { share: true } })));
}

test.each([
  [1, 1],
  [3000, 2],
  [2, 3000],
  [1600, 900],
])('a transparent picture of %i by %i is shared as a JPEG of 1200 by 630', async (width, height) => {
  expect(await (await shared(plain(width, height, '#0000'))).metadata()).toMatchObject({
    format: 'jpeg',
    width: 1200,
    height: 630,
  });
});

test('an upright picture is cropped above its middle', async () => {
  const crop = await shared(plain(400, 210, 'white').extend({ top: 300, bottom: 700, background: 'black' }));
  expect((await crop.stats()).channels[0]!.min).toBeGreaterThan(240);
});
