import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { serviceNames } from '@filmhold/contracts/common/services';
import { FILMHOLD, launch } from '@filmhold/tools/testing/command';
import { scratchFolder } from '@filmhold/tools/testing/scratch-folder';
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { PRODUCTION_VALUES, SMALL_VALUES } from '../chart.ts';
import { render, renderForCluster } from '../test/render.ts';
import { siteSecrets } from './site-secrets.ts';

const ADDRESSES = {
  MONGODB_URL: 'mongodb://root:a/b@one.example.org,two.example.org/admin?replicaSet=rs0',
  AMQP_URL: 'amqps://film:p@ss@mq.example.org',
  S3_URL: 'https://KEY:wJal/K7+M@s3.example.org/files',
  ASSETS_S3_URL: 'https://KEY:secret@s3.example.org/assets',
  BACKUP_S3_URL: 'https://KEY:secret@s3.example.org/backups',
  SMTP_URL: 'smtp://mail.example.org:587',
};
const NONE = Object.fromEntries(Object.keys(ADDRESSES).map((name) => [name, '']));

function siteWith(values: string) {
  const folder = scratchFolder();
  const file = join(folder, 'secrets.yaml');
  copyFileSync(values, join(folder, 'site.yaml'));
  const run = (env: object) => launch([...FILMHOLD, 'secrets', join(folder, 'site.yaml')], { ...NONE, ...env }).ended;
  const manifests = () => parseAllDocuments(readFileSync(file, 'utf8')).map((document) => document.toJS());
  return {
    file,
    run,
    read: () => Object.fromEntries(manifests().map(({ metadata, stringData }) => [metadata.name, stringData])),
  };
}

test.each([PRODUCTION_VALUES, SMALL_VALUES])(
  'it writes every key that %s refers to, and the chart makes none',
  async (values) => {
    const { run, read, file } = siteWith(values);
    expect(await run(ADDRESSES)).toMatchObject({ code: 0 });
    const { all, ofKind } = render({ generateSecrets: undefined }, `--values=${values}`);
    const references = [...JSON.stringify(all).matchAll(/"secretKeyRef":(\{.*?\})/g)].map(([, json]) =>
      JSON.parse(json!),
    );
    const written = read();
    expect(references.length).toBeGreaterThan(18);
    expect(references.filter(({ name, key }) => !written[name]?.[key])).toEqual([]);
    expect(ofKind('Secret')).toEqual([]);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  },
);

test('it prints the users and policies but no password, and a second run changes only an address that is given', async () => {
  const { run, read } = siteWith(PRODUCTION_VALUES);
  const { output } = await run(ADDRESSES);
  const first = read();
  const password = first['site-mongodb']['mail-password'];
  expect(first['site-mongodb']['mail-url']).toBe(
    `mongodb://mail:${password}@one.example.org,two.example.org/filmhold_mail?replicaSet=rs0&authSource=filmhold_mail`,
  );
  expect(first['site-files'].url).toBe('https://KEY:wJal%2FK7%2BM@s3.example.org/files');
  expect(output).toMatch(/mail +readWrite on filmhold_mail[^]*arn:aws:s3:::files\/\*/);
  expect(output).not.toMatch(new RegExp(`${password}|wJal`));

  await run({ SMTP_URL: 'smtps://new.example.org' });
  expect(read()).toEqual({ ...first, 'site-smtp': { url: 'smtps://new.example.org' } });
});

test('it adds the key for second factors to a file that lacks it, and never replaces it', async () => {
  const { run, read, file } = siteWith(SMALL_VALUES);
  await run(ADDRESSES);
  writeFileSync(file, readFileSync(file, 'utf8').replace(/^ +second-factor-key: .*\n/m, ''));
  const before = read();
  expect(before['filmhold-keys']).not.toHaveProperty('second-factor-key');

  await run({});
  const after = read();
  const keys = { ...before['filmhold-keys'], 'second-factor-key': expect.stringMatching(/^\w{32,}$/) };
  expect(after).toEqual({ ...before, 'filmhold-keys': keys });
  await run({});
  expect(read()).toEqual(after);
});

test.each([
  ['mongodb+srv://root:secret@db.example.org/?tls=true', 'admin'],
  ['mongodb+srv://db.example.org/?authSource=people', 'people'],
  ['mongodb://db.example.org', 'filmhold_mail'],
])('with %s, the address and the script both have the user in %s', async (MONGODB_URL, authSource) => {
  const { run, read, file } = siteWith(PRODUCTION_VALUES);
  await run({ ...ADDRESSES, MONGODB_URL });
  const secret = read()['site-mongodb'];
  expect(new URL(secret['mail-url']).searchParams.getAll('authSource')).toEqual([authSource]);

  const made: object[] = [];
  const getSiblingDB = (source: string) => ({
    getUser: () => null,
    createUser: (user: object) => made.push({ source, ...user }),
  });
  runInNewContext(readFileSync(join(dirname(file), 'database-users.js'), 'utf8'), { db: { getSiblingDB } });
  const roles = [{ role: 'readWrite', db: 'filmhold_mail' }];
  expect(made).toContainEqual({ source: authSource, user: 'mail', pwd: secret['mail-password'], roles });

  await run({});
  expect(read()['site-mongodb']).toEqual(secret);
});

test.each([
  'mongodb+srv://root:secret@film.abcde.mongodb.net/?retryWrites=true&w=majority',
  'mongodb://film-00.abcde.mongodb.net:27017,film-01.abcde.mongodb.net:27017/?tls=true',
])('on Atlas, at %s, the users are in admin, and its own CLI makes them', async (MONGODB_URL) => {
  const { run, read, file } = siteWith(PRODUCTION_VALUES);
  const { output } = await run({ ...ADDRESSES, MONGODB_URL });
  const secret = read()['site-mongodb'];
  for (const service of serviceNames) expect(secret[`${service}-url`]).toMatch(/&authSource=admin$/);

  const script = join(dirname(file), 'database-users.sh');
  expect(output).toContain(script);
  expect(existsSync(join(dirname(file), 'database-users.js'))).toBe(false);
  const calls = execFileSync('sh', ['-c', 'atlas() { echo "$@"; }; . "$0"', script], { encoding: 'utf8' });
  expect(calls.trim().split('\n')).toEqual(
    serviceNames.map(
      (name) =>
        `dbusers create --username ${name} --password ${secret[`${name}-password`]} --role readWrite@filmhold_${name}`,
    ),
  );
});

test('it names every address that is missing or wrong, and never overwrites a file that it cannot read', async () => {
  const { run, file } = siteWith(PRODUCTION_VALUES);
  const { code, output } = await run({ ...ADDRESSES, AMQP_URL: '', S3_URL: 'https://s3.example.org' });
  expect([code, output.match(/(?<=Set )\w+/g), existsSync(file)]).toEqual([1, ['AMQP_URL', 'S3_URL'], false]);
  writeFileSync(file, 'stringData: {}\nsops: {}\n');
  expect(await run(ADDRESSES)).toMatchObject({ code: 1, output: expect.stringContaining('is encrypted') });
});

test('for bundled servers it writes what the chart would generate', async () => {
  const shapeOf = (text: string) =>
    text
      .replace(/[A-Za-z\d]{40}/, '*')
      .replace(/-----BEGIN[^]*/, 'PEM')
      .replace(/&authSource=.*/, '');
  const shapes = (data: Record<string, string>, read = (text: string) => text) =>
    Object.fromEntries(Object.entries(data).map(([key, value]) => [key, shapeOf(read(value))]));
  expect(Object.fromEntries(siteSecrets({}, {}, {}).map(({ name, data }) => [name, shapes(data)]))).toEqual(
    Object.fromEntries(
      (await renderForCluster()).ofKind('Secret').map(({ metadata, data }) => [metadata.name, shapes(data, atob)]),
    ),
  );
});
