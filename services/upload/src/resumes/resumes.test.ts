import { newUser } from '@filmhold/service-kit/testing/keys';
import { parse } from 'content-disposition';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { bytesOf, firstPart, form, sample, upload, uploadPicture, uploadResume } from '../../test/upload.ts';

const GET = 'GET /api/resumes/:id';
const WORD = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';

const documents: [string, string, Buffer, 'inline' | 'attachment'][] = [
  ['pdf', 'application/pdf', sample('cv.pdf'), 'inline'],
  ['jpg', 'image/jpeg', sample('phone-portrait.jpg'), 'inline'],
  ['png', 'image/png', await sharp(sample('phone-portrait.jpg')).png().toBuffer(), 'inline'],
  ['doc', 'application/msword', sample('cv.doc'), 'attachment'],
  ['docx', WORD, sample('cv.docx'), 'attachment'],
  ['odt', 'application/vnd.oasis.opendocument.text', sample('cv.odt'), 'attachment'],
  ['pages', 'application/vnd.apple.pages', sample('cv.pages'), 'attachment'],
  [
    'rtf',
    'application/rtf',
    Buffer.from('{\\rtf1\\ansi{\\b Klipper} med \\{erfaring\\} fra tre film}\r\n'),
    'attachment',
  ],
];
const texts: typeof documents = [
  ['utf8.txt', 'text/plain', Buffer.from('BM Film\t2024\r\nKlipper på Ærø 🎬'), 'attachment'],
  ['latin1.txt', 'text/plain', Buffer.from('Klipper på Ærø', 'latin1'), 'attachment'],
  ['utf16.txt', 'text/plain', Buffer.from('\uFEFFKlipper på Ærø', 'utf16le'), 'attachment'],
];

const refused = (bytes: Buffer | string) =>
  upload.refused('POST /api/uploadresume', { as: newUser(), body: form('resume', bytes, 'cv.pdf') });
const dispositionOf = ({ headers }: Response) => parse(headers.get('content-disposition')!);

test.each([...documents, ...texts])(
  '%s comes back as the same bytes and name',
  async (extension, type, bytes, preview) => {
    const filename = `CV på dansk (Ærø).${extension}`;
    const stored = await uploadResume(bytes, filename);
    const response = await upload.send(GET, stored);
    expect(await bytesOf(response)).toEqual(bytes);
    expect(dispositionOf(response)).toMatchObject({ type: 'attachment', parameters: { filename } });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': type,
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });

    expect(dispositionOf(await upload.send(GET, { ...stored, query: { preview: true } })).type).toBe(preview);
    expect(await upload.ask('upload/attach-file', { fileId: stored.params.id })).toEqual({
      file: { ownerId: stored.as.id, kind: 'resume', name: filename, previewable: preview === 'inline' },
    });
  },
);

test.each(documents)('a cut-off %s is refused as incomplete', async (_, __, bytes) => {
  expect(await refused(firstPart(bytes))).toMatchObject({ status: 400, code: 'file_damaged' });
});

test.each([
  ['table.pages', 'application/vnd.apple.pages'],
  ['password.pages', 'application/vnd.apple.pages'],
  ['password.pdf', 'application/pdf'],
  ['password.doc', 'application/msword'],
  ['password.odt', 'application/vnd.oasis.opendocument.text'],
  ['animated.png', 'image/png'],
])('%s is taken', async (name, type) => {
  const response = await upload.send(GET, await uploadResume(sample(`rare/${name}`), name));
  expect(response.headers.get('content-type')).toBe(type);
});

test.each([
  ['password.docx', 'adgangskode'],
  ['12-bit.jpg', 'farvedybde'],
])('%s is refused with its cause', async (name, cause) => {
  expect(await refused(sample(`rare/${name}`))).toMatchObject({ status: 415, message: expect.stringContaining(cause) });
});

test.each([
  ['a web page', '<!DOCTYPE html><p>Mit CV'],
  ['an SVG', ' <svg xmlns="http://www.w3.org/2000/svg"/>'],
  ['a program', Buffer.concat([Buffer.from('MZ'), Buffer.alloc(200)])],
  ['another archive', Buffer.from(sample('cv.pages').toString('latin1').replaceAll('Document', 'Ferie024'), 'latin1')],
  ['a HEIC', sample('heic-named-as.jpeg')],
])('%s named .pdf is the wrong kind', async (_, bytes) => {
  expect(await refused(bytes)).toMatchObject({ status: 415, message: expect.stringContaining('PDF, Word') });
});

test.each([
  ['"Bo" & 100% 🎬; final.pdf', '"Bo" & 100% 🎬; final.pdf'],
  ['pa\u030A Mac.pdf', 'på Mac.pdf'],
  ['C:\\Dokumenter\\cv.pdf', 'cv.pdf'],
  ['cv\r\n\u202E.pdf', 'cv.pdf'],
  [`${'ø'.repeat(400)}.pdf`, `${'ø'.repeat(234)}…${'ø'.repeat(16)}.pdf`],
])('file name %# is served in a usable form', async (sent, served) => {
  const response = await upload.send(GET, await uploadResume(sample('cv.pdf'), sent));
  expect(dispositionOf(response).parameters.filename).toBe(served);
});

test('a CV opens for its uploader and whom production names, and for no one on a guess', async () => {
  const { as: worker, params } = await uploadResume();
  const producer = newUser();
  const statusFor = async (as?: typeof producer) => (await upload.send(GET, { as, params })).status;
  upload.peers['production/resume-access'] = ({ fileId, userId }) => ({
    allowed: fileId === params.id && userId === producer.id,
  });
  const people = [worker, producer, newUser(), newUser({ admin: true }), undefined];
  expect(await Promise.all(people.map(statusFor))).toEqual([200, 200, 404, 404, 401]);

  delete upload.peers['production/resume-access'];
  expect(await Promise.all([worker, producer].map(statusFor))).toEqual([200, 503]);
});

test('a picture, or a malformed id, is no CV', async () => {
  const as = newUser();
  for (const id of [await uploadPicture(undefined, as), 'nej']) {
    expect((await upload.refused(GET, { as, params: { id } })).status).toBe(404);
  }
});
