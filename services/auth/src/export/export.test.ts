import { randomBytes } from 'node:crypto';
import { newId } from '@filmhold/service-kit/database/connect';
import { MINUTE } from '@filmhold/service-kit/time';
import { unzipSync } from 'fflate';
import { beforeEach, expect, test } from 'vitest';
import { auth, loggedIn } from '../../test/auth.ts';
import { accountData } from './account-data.ts';
import { createFileNamer } from './file-names.ts';

const EXPORT = 'GET /api/account/export';
const OTHERS = ['production', 'messaging', 'upload', 'mail'];
const files = [
  { fileId: newId(), name: 'Mit CV æøå.pdf', bytes: randomBytes(2_000_000) },
  { fileId: newId(), name: 'fjernet.pdf' },
  { fileId: newId(), name: 'Mit CV æøå.pdf', bytes: Buffer.from('nyt') },
];
const ownFile = ({ fileId }) => ({
  base64: files.find((file) => file.fileId === fileId).bytes?.toString('base64') ?? null,
});
const { as } = await loggedIn();

beforeEach(() => {
  for (const service of OTHERS) {
    auth.peers[`${service}/personal-data`] = (asked) => ({ data: { service, ...asked }, files });
  }
  auth.peers['upload/own-file'] = ownFile;
});

test("the export holds each service's data and the files, and no hash", async () => {
  const response = await auth.send(EXPORT, { as });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'application/zip',
    'content-disposition': expect.stringMatching(/^attachment.*\.zip/),
    'cache-control': 'no-store',
  });
  const zip = unzipSync(await response.bytes());
  expect(files[0].bytes.equals(zip['filer/Mit CV æøå.pdf'])).toBe(true);
  expect(files[2].bytes.equals(zip['filer/Mit CV æøå (2).pdf'])).toBe(true);
  expect(Object.keys(zip)).toHaveLength(7);

  const texts = Object.entries(zip).flatMap(([path, bytes]) =>
    path.endsWith('.json') ? Buffer.from(bytes).toString() : [],
  );
  expect(texts.map((text) => JSON.parse(text))).toMatchObject([
    { account: { email: as.email, lname: as.lname }, sessions: [{}] },
    ...OTHERS.map((service) => ({ service, userId: as.id, email: as.email })),
  ]);
  expect(texts.join()).not.toMatch(/argon2|"[\w-]{43}"/);
});

test.each([...OTHERS.map((service) => `${service}/personal-data`), 'upload/own-file'])(
  'without an answer to %s it is a 503',
  async (question) => {
    delete auth.peers[question];
    expect((await auth.refused(EXPORT, { as })).status).toBe(503);
  },
);

test('a file that comes in pieces is whole', async () => {
  const [{ bytes }] = files;
  auth.peers['upload/own-file'] = ({ from }) => {
    const end = from + 700_000;
    return { base64: bytes.toString('base64', from, end), next: end < bytes.length ? end : undefined };
  };
  expect(bytes.equals(unzipSync(await (await auth.send(EXPORT, { as })).bytes())['filer/Mit CV æøå.pdf'])).toBe(true);
});

test('a failure half-way fails the download', async () => {
  auth.peers['upload/own-file'] = (asked) => (asked.fileId === files[2].fileId ? undefined : ownFile(asked));
  await expect(auth.send(EXPORT, { as }).then((response) => response.bytes())).rejects.toThrow(TypeError);
});

test('it takes a login under 15 minutes old', async () => {
  const earlier = { ...as, loggedInAt: Date.now() - 15 * MINUTE };
  expect(await auth.refused(EXPORT, { as: earlier })).toMatchObject({ status: 403, code: 'reauth_required' });
});

test('file names are safe and distinct', () => {
  const given = [
    '../../cv.pdf',
    'C:\\cv?.pdf',
    '..',
    'NUL.txt',
    'cv.pdf',
    'CV.PDF',
    'cv (2).pdf',
    `${'å'.repeat(200)}.pdf`,
  ];
  expect(given.map(createFileNamer())).toEqual([
    '_.._cv.pdf',
    'C__cv_.pdf',
    'fil',
    '_NUL.txt',
    'cv.pdf',
    'CV (2).PDF',
    'cv (2) (2).pdf',
    `${'å'.repeat(118)}.pdf`,
  ]);
});

test("a renamed user's export holds their old name, and the admin's does not", async () => {
  const [{ as: user }, { as: admin }] = [await loggedIn({ lname: 'Klagesen' }), await loggedIn()];
  const body = { fname: 'Test', lname: 'Ankersen', reason: 'Gift' };
  await auth.ok('PUT /api/admin/users/:id/name', { as: { ...admin, admin: true }, params: { id: user.id }, body });
  expect(await accountData(auth.deps, user.id)).toMatchObject({
    doneToYouByAdmins: [{ previousName: 'Test Klagesen' }],
  });
  expect(JSON.stringify(await accountData(auth.deps, admin.id))).not.toContain('Klagesen');
});
