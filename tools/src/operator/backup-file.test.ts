import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { serviceNames } from '@filmhold/contracts/common/services';
import { backUpSite } from '@filmhold/service-kit/backup/archive';
import { type Entry, writePart } from '@filmhold/service-kit/backup/part';
import { expect, test } from 'vitest';
import { FILMHOLD, launch } from '../../test/command.ts';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { verifyBackup, writeBackup } from './backup-file.ts';

const header = { time: '1800000000.1', services: [...serviceNames] };

async function* entries(): AsyncGenerator<Entry> {
  yield { head: { kind: 'attachment', name: 'still' }, body: randomBytes(200_000) };
}
const partOf = (service: string) => writePart({ service, time: header.time }, entries());

function backUp(file: string, outputOf: (service: string) => AsyncIterable<Buffer> = partOf) {
  async function* run(service: string, [command]: string[]) {
    yield* command === 'backup' ? outputOf(service) : [Buffer.from(header.time)];
  }
  return backUpSite(run, header.services, (bytes) => writeBackup(file, bytes));
}

const flipped = (bytes: Buffer) => Buffer.from(bytes.map((byte, at) => (at === 500_000 ? ~byte : byte)));
const inside = (change: (frames: Buffer) => Buffer) => (bytes: Buffer) => gzipSync(change(gunzipSync(bytes)));
const replaced = (from: string, to: string) =>
  inside((frames) => Buffer.from(frames.toString('latin1').replace(from, to), 'latin1'));
const laterService = replaced('"mail"', '"maps"');

test.each<[string, (bytes: Buffer) => Buffer, string]>([
  ['half of a file', (bytes) => bytes.subarray(0, 500_000), 'cut off'],
  ['a file without its last byte', (bytes) => bytes.subarray(0, -1), 'cut off'],
  ['a changed byte', flipped, 'damaged'],
  ['a byte that was changed before it was packed', inside(flipped), 'damaged'],
  ['a missing part', inside((frames) => frames.subarray(0, frames.lastIndexOf('{"kind":"begin"') - 8)), 'cut off'],
  ['two backups in one file', (bytes) => Buffer.concat([bytes, bytes]), 'damaged'],
  ['a part of another backup', replaced('"mail","time":"18', '"mail","time":"17'), 'got mail at 1700000000.1'],
  ['a later format', replaced('"version":1', '"version":2'), 'has format 2, and this release reads format 1'],
  ['a service of a later release', laterService, 'has data of maps, which this release lacks'],
  ['an empty file', () => Buffer.alloc(0), 'not a Filmhold backup'],
  ['a text', () => Buffer.from('Kære dagbog'), 'not a Filmhold backup'],
  ['another archive', () => gzipSync('Kære dagbog'), 'not a Filmhold backup'],
])('%s is refused', async (_, spoil, reason) => {
  const file = join(scratchFolder(), 'site.backup');
  expect(await backUp(file)).toContain('upload      1 attachment');
  writeFileSync(file, spoil(readFileSync(file)));
  await expect(verifyBackup(file)).rejects.toThrow(reason);
});

test('a service whose output ends early leaves no file', async () => {
  const folder = scratchFolder();
  async function* endingEarly(service: string) {
    yield* (await Array.fromAsync(partOf(service))).slice(0, service === 'mail' ? -1 : undefined);
  }
  await expect(backUp(join(folder, 'site.backup'), endingEarly)).rejects.toThrow('cut off');
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  [['backup', 'file'], 'No Filmhold runs from'],
  [['restore'], "missing required argument 'file'"],
  [['restore', 'file', '--namespace', 'filmhold'], 'give --namespace, and --kubeconfig or --context'],
  [['operate', 'gateway', 'parked'], 'Allowed choices are auth, '],
])('filmhold %j says what is wrong', async (args, reason) => {
  const env = { FILMHOLD_DATA: scratchFolder(), PATH: '' };
  expect(await launch([...FILMHOLD, ...args], env).ended).toMatchObject({
    code: 1,
    output: expect.stringContaining(reason),
  });
});
