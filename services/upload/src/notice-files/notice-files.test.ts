import { fileIdIn } from '@filmhold/contracts/upload/files';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { parse } from 'content-disposition';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { bytesOf, firstPart, form, sample, upload } from '../../test/upload.ts';

const POST = 'POST /api/uploadnoticefile';

async function served(sent: Buffer, sentName: string) {
  const as = newUser();
  const { secure_url } = await upload.ok(POST, { as, body: form('file', sent, sentName) });
  const id = fileIdIn(secure_url, 'resume')!;
  const response = await upload.send('GET /api/resumes/:id', { as, params: { id }, query: { preview: true } });
  const { type: opens, parameters } = parse(response.headers.get('content-disposition')!);
  return {
    id,
    opens,
    name: parameters.filename,
    type: response.headers.get('content-type'),
    bytes: await bytesOf(response),
  };
}

const refused = (bytes: Buffer) => upload.refused(POST, { as: newUser(), body: form('file', bytes, 'dag 1.xlsx') });
const canvas = (width: number, height: number, background = '#c00') =>
  sharp({ create: { width, height, channels: 4, background } });

const spreadsheets = [
  ['xlsx', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'],
  ['xlsm', 'application/vnd.ms-excel.sheet.macroenabled.12'],
  ['xls', 'application/vnd.ms-excel'],
  ['ods', 'application/vnd.oasis.opendocument.spreadsheet'],
  ['numbers', 'application/vnd.apple.numbers'],
].map(([extension, type]) => [`dag 1.${extension}`, type, sample(`call-sheet.${extension}`)] as const);

test.each([
  ...spreadsheets,
  ['dag 1.csv', 'text/csv', Buffer.from('Mødetid;06.30\r\n', 'latin1')] as const,
  ['dag 1.pdf', 'application/pdf', sample('cv.pdf')] as const,
  ['dag 1.pages', 'application/vnd.apple.pages', sample('cv.pages')] as const,
])('%s comes back unchanged as %s, and is marked as no CV', async (name, type, bytes) => {
  const file = await served(bytes, name);
  expect([file.name, file.type, file.bytes.equals(bytes)]).toEqual([name, type, true]);
  expect((await upload.ask('upload/attach-file', { fileId: file.id })).file).toMatchObject({ forNotice: true });
});

test.each(spreadsheets)('a cut-off %s is refused as incomplete', async (_, __, bytes) => {
  expect(await refused(firstPart(bytes))).toMatchObject({ status: 400, code: 'file_damaged' });
});

test.each([
  ['IMG_0001.HEIC', 'IMG_0001.jpg'],
  ['IMG_0001.jpeg', 'IMG_0001.jpeg'],
  ['Dag 1 kl. 06.30', 'Dag 1 kl. 06.30.jpg'],
])('an iPhone’s photo named %s opens in place as the JPEG %s', async (sent, name) => {
  const file = await served(sample('heic-named-as.jpeg'), sent);
  expect(file).toMatchObject({ name, type: 'image/jpeg', opens: 'inline' });
  expect((await sharp(file.bytes).metadata()).format).toBe('jpeg');
});

test.each(['jpeg', 'png', 'webp'] as const)('a %s is turned upright, and loses where it was taken', async (format) => {
  const exif = { IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '56/1 11/1 0/1' } };
  const photo = await canvas(40, 20).withMetadata({ orientation: 6 }).withExifMerge(exif).toFormat(format).toBuffer();
  expect((await sharp(photo).metadata()).exif).toBeDefined();
  const { format: became, width, height, exif: kept } = await sharp((await served(photo, 'foto')).bytes).metadata();
  expect([became, width, height, kept]).toEqual(['jpeg', 20, 40, undefined]);
});

test('a long, transparent screenshot keeps its size, on white', async () => {
  const { bytes } = await served(await canvas(20, 9000, '#0000').png().toBuffer(), 'skærm.png');
  const { data, info } = await sharp(bytes).raw().toBuffer({ resolveWithObject: true });
  expect([info.width, info.height, data[0]]).toEqual([20, 9000, 255]);
});

test.each([
  ['a web page', Buffer.from('<!DOCTYPE html><p>Dag 1')],
  ['a program', Buffer.concat([Buffer.from('MZ'), Buffer.alloc(200)])],
  ['a TIFF', sample('rare/zstd.tif')],
  ['a locked Office file', sample('rare/password.docx')],
])('%s is refused with advice, and not as a CV', async (_, bytes) => {
  const { status, message } = await refused(bytes);
  expect([status, message.includes('PDF'), message.includes('CV')]).toEqual([415, true, false]);
});

test.each(['xlsx', 'xls', 'ods'])('an %s is still no CV', async (extension) => {
  const body = form('resume', sample(`call-sheet.${extension}`), 'cv.pdf');
  expect(await upload.refused('POST /api/uploadresume', { as: newUser(), body })).toMatchObject({ status: 415 });
});

test('a file opens without a login only for the guest whom the production service allows', async () => {
  const { id, bytes } = await served(sample('cv.pdf'), 'dag 1.pdf');
  upload.peers['production/guest-file-access'] = ({ fileId, token }) => ({
    allowed: fileId === id && token === 'billet',
  });
  const open = (token) => upload.send('GET /api/guest-files/:id', { params: { id }, query: { token } });
  expect(await bytesOf(await open('billet'))).toEqual(bytes);
  expect([(await open('forkert')).status, (await open('')).status]).toEqual([404, 404]);
});
