import { crc32 } from 'node:zlib';
import { imageWidths } from '@filmhold/contracts/upload/files';
import { newUser } from '@filmhold/service-kit/testing/keys';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import {
  bytesOf,
  firstPart,
  form,
  getPicture,
  sample,
  upload,
  uploadPicture,
  uploadResume,
} from '../../test/upload.ts';

const plain = (width: number, height: number, background = '#c83c28', channels: 3 | 4 = 3) =>
  sharp({ create: { width, height, channels, background } });
const noise = () =>
  sharp({
    create: {
      width: 200,
      height: 120,
      channels: 3,
      background: 'black',
      noise: { type: 'gaussian', mean: 128, sigma: 40 },
    },
  });
const served = async (bytes: Buffer) => sharp(await bytesOf(await getPicture(await uploadPicture(bytes))));
const refused = (bytes: Buffer | string) =>
  upload.refused('POST /api/uploadadimage', { as: newUser(), body: form('my_file', bytes) });
const FORMATS = ['jpeg', 'png', 'webp', 'avif', 'gif', 'tiff'] as const;

async function distanceFromRed(picture: ReturnType<typeof sharp>) {
  const [red, green, blue] = await picture.resize(1, 1).raw().toBuffer();
  return Math.hypot(red! - 0xc8, green! - 0x3c, blue! - 0x28);
}

function heicNamingDisplayP3() {
  const heic = sample('display-p3.heic');
  // P3's primaries, sRGB's curve, BT.601's matrix, full range.
  heic.write('colrnclx\0\x0c\0\x0d\0\x06\x80', heic.indexOf('colrprof'), 'latin1');
  return heic;
}

test.each(['phone-portrait.jpg', 'heic-named-as.jpeg'])(
  '%s is served upright and bare, in every size',
  async (name) => {
    const id = await uploadPicture(sample(name));
    await upload.ask('upload/attach-file', { fileId: id, forPosting: true });
    for (const width of [undefined, ...imageWidths]) {
      const response = await getPicture(id, width);
      const picture = sharp(await bytesOf(response));
      const { exif, icc, xmp, format, ...size } = await picture.metadata();
      expect(size.height).toBeGreaterThan(size.width);
      expect(exif ?? icc ?? xmp).toBeUndefined();
      expect(response.headers.get('content-type')).toBe(`image/${format}`);
      expect(response.headers.get('cache-control')).toContain('immutable');
      const [topRed, , topBlue, lowRed, , lowBlue] = await picture.resize(1, 2, { fit: 'fill' }).raw().toBuffer();
      expect([topRed! > topBlue!, lowBlue! > lowRed!]).toEqual([true, true]);
    }
  },
);

test.each(FORMATS)('%s is known by its bytes, and keeps its colour', async (format) => {
  expect(await distanceFromRed(await served(await plain(64, 48).toFormat(format).toBuffer()))).toBeLessThan(6);
});

test.each([
  ['Display P3', () => plain(64, 48).withIccProfile('p3').jpeg().toBuffer()],
  ['HEIC that holds its profile', async () => sample('display-p3.heic')],
  ['HEIC that names its profile', async () => heicNamingDisplayP3()],
  ['CMYK', () => plain(64, 48).withIccProfile('cmyk').jpeg().toBuffer()],
  ['16 bits', () => plain(64, 48).toColourspace('rgb16').png().toBuffer()],
])('a picture in %s comes out in sRGB', async (_, make) => {
  const picture = await served(await make());
  expect(await picture.metadata()).toMatchObject({ space: 'srgb', hasProfile: false });
  expect(await distanceFromRed(picture)).toBeLessThan(12);
});

test.each([
  ['colour', () => plain(64, 48, '#ffffff00', 4)],
  ['grey', () => plain(64, 48, '#ffffff00', 4).toColourspace('b-w')],
])('a %s picture keeps its transparency', async (_, make) => {
  const picture = await served(await make().png().toBuffer());
  expect((await picture.stats()).channels[3]?.max).toBe(0);
});

test('a poster that lies on its side is turned, cut down to 4,000 px, and kept in each width', async () => {
  const id = await uploadPicture(await plain(5000, 2500).withMetadata({ orientation: 6 }).jpeg().toBuffer());
  for (const width of [undefined, ...imageWidths]) {
    const size = await sharp(await bytesOf(await getPicture(id, width))).metadata();
    expect([size.width, size.height]).toEqual([width ?? 2000, (width ?? 2000) * 2]);
  }
});

test.each([
  ['a PDF', sample('cv.pdf')],
  ['an SVG', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'],
  ['one byte', 'x'],
])('%s is the wrong kind', async (_, bytes) => {
  expect(await refused(bytes)).toMatchObject({ status: 415, message: expect.stringContaining('ikke et billede') });
});

test.each([...FORMATS, 'heic'] as const)('a cut-off %s is refused as incomplete', async (format) => {
  const bytes = format === 'heic' ? sample('heic-named-as.jpeg') : await noise().toFormat(format).toBuffer();
  for (const share of [0.2, 0.9]) {
    expect(await refused(firstPart(bytes, share))).toMatchObject({
      status: 400,
      message: expect.stringContaining('ufuldstændig'),
    });
  }
});

test.each(['arithmetic.jpg', 'lossless.jpg', 'animated.png', 'animated.avif', '10-bit-422.heic'])(
  '%s is taken, and keeps its colour',
  async (name) => {
    expect(await distanceFromRed(await served(sample(`rare/${name}`)))).toBeLessThan(6);
  },
);

const heicInAnotherCodec = Buffer.from(sample('display-p3.heic').toString('latin1').replace('hvc1', 'vvc1'), 'latin1');

test.each([
  ['a 12-bit JPEG', 'en farvedybde', sample('rare/12-bit.jpg')],
  ['a 12-bit TIFF', 'en farvedybde', sample('rare/12-bit.tif')],
  ['a 32-bit TIFF', 'en farvedybde', sample('rare/32-bit.tif')],
  ['a TIFF in Zstandard', 'en komprimering', sample('rare/zstd.tif')],
  ['a HEIF in another codec', 'en kodning', heicInAnotherCodec],
  ['a JPEG XL', 'som JXL', sample('rare/picture.jxl')],
])('%s is refused with its cause: %s', async (_, cause, bytes) => {
  expect(await refused(bytes)).toMatchObject({ status: 415, message: expect.stringContaining(cause) });
});

test('too many pixels are refused from the header alone', async () => {
  const jpeg = await plain(8, 8).jpeg().toBuffer();
  const jpegSize = jpeg.indexOf('ffc0', 0, 'hex') + 5;
  jpeg.writeUInt16BE(10_001, jpegSize);
  jpeg.writeUInt16BE(11_000, jpegSize + 2);
  const heic = sample('heic-named-as.jpeg');
  heic.writeUInt32BE(10_001, heic.indexOf('ispe') + 8);
  heic.writeUInt32BE(11_000, heic.indexOf('ispe') + 12);
  for (const bytes of [jpeg, heic]) {
    expect(await refused(bytes)).toMatchObject({ status: 413, message: expect.stringContaining('110 megapixel') });
  }
});

test('a format that is decoded whole has a lower limit, which the refusal names', async () => {
  const jpeg = await plain(8, 8).toColourspace('cmyk').jpeg({ progressive: true }).toBuffer();
  const jpegSize = jpeg.lastIndexOf('ffc20014', undefined, 'hex') + 5;
  jpeg.writeUInt16BE(9000, jpegSize);
  jpeg.writeUInt16BE(10_000, jpegSize + 2);
  const png = await plain(8, 8).ensureAlpha().toColourspace('rgb16').png({ progressive: true }).toBuffer();
  png.writeUInt32BE(9000, 16);
  png.writeUInt32BE(10_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  const avif = await plain(64, 64).avif().toBuffer();
  avif.writeUInt32BE(8000, avif.indexOf('ispe') + 8);
  avif.writeUInt32BE(5000, avif.indexOf('ispe') + 12);
  for (const { bytes, most } of [
    { bytes: jpeg, most: 87 },
    { bytes: png, most: 87 },
    { bytes: avif, most: 38 },
  ]) {
    expect(await refused(bytes)).toMatchObject({ status: 413, message: expect.stringContaining(`have ${most} mega`) });
  }
});

test('an unknown picture, and a CV asked for as a picture, are a 404 that is not cached', async () => {
  for (const id of ['nej', (await uploadResume(sample('phone-portrait.jpg'))).params.id]) {
    const response = await getPicture(id);
    expect([response.status, response.headers.get('cache-control')]).toEqual([404, 'no-store']);
  }
});
