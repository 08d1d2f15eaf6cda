import { createReadStream, createWriteStream, rmSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { type ServiceName, serviceNames } from '@filmhold/contracts/services';
import { BadBackup, cutOff, damaged, decodeFrames, encodeFrame, type Frame } from '@filmhold/service-kit/backup/frames';
import { assertVersion, backupTime, type Entry, FORMAT_VERSION, readPart } from '@filmhold/service-kit/backup/part';
import * as z from 'zod';

const FORMAT = 'filmhold-backup';
const formatAndVersion = z.object({ format: z.literal(FORMAT), version: z.int() });
const header = z.object({ time: backupTime, services: z.array(z.string()).min(1) });

export interface Header {
  time: string;
  /** Those that existed when the backup was taken. */
  services: ServiceName[];
}

const isService = (name: string): name is ServiceName => serviceNames.some((service) => service === name);

export interface Backup extends Header {
  /** One for each of `services`, to be read to its end before the next. */
  parts: AsyncIterable<{ service: ServiceName; entries: AsyncIterable<Entry> }>;
}

async function* unpack(file: string): AsyncGenerator<Buffer> {
  const gunzip = createGunzip();
  pipeline(createReadStream(file), gunzip).catch(() => undefined);
  try {
    yield* gunzip;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code.startsWith('Z_')) throw code === 'Z_BUF_ERROR' ? cutOff() : damaged();
    throw error;
  }
}

async function* partsIn(frames: AsyncGenerator<Frame>, { time, services }: Header): Backup['parts'] {
  for (const service of services) yield { service, entries: readPart({ service, time }, frames) };
  if (!(await frames.next()).done) throw damaged();
}

/** The file is one gzip stream of frames: a header, and then each service's part. */
export async function openBackup(file: string): Promise<Backup> {
  const frames = decodeFrames(unpack(file));
  const first = await frames
    .next()
    .catch((error: unknown) => (error instanceof BadBackup ? undefined : Promise.reject(error)));
  const { data: kind } = formatAndVersion.safeParse(first?.value?.head);
  if (!kind) throw new BadBackup(`${file} is not a Filmhold backup, or is damaged at its start.`);
  assertVersion(kind.version);
  const { data } = header.safeParse(first?.value?.head);
  if (!data) throw damaged();
  const { time, services } = data;
  if (!services.every(isService)) {
    const unknown = services.filter((name) => !isService(name)).join(', ');
    throw new BadBackup(
      `The backup has data of ${unknown}, which this release lacks. Restore it with a later release.`,
    );
  }
  return { time, services, parts: partsIn(frames, { time, services }) };
}

/** Reads the whole file. Resolves to its time, and a line about each service. */
export async function verifyBackup(file: string): Promise<{ time: string; contents: string }> {
  const { time, parts } = await openBackup(file);
  const lines = [`  Taken       ${new Date(Number.parseInt(time) * 1000).toISOString()}`];
  for await (const { service, entries } of parts) {
    const counts = { collection: 0, document: 0, attachment: 0 };
    for await (const { head } of entries) counts[head.kind]++;
    const counted = Object.entries(counts).filter(([, count]) => count > 0);
    lines.push(
      `  ${service.padEnd(12)}${counted.map(([kind, count]) => `${count} ${kind}${count > 1 ? 's' : ''}`).join(', ')}`,
    );
  }
  return { time, contents: lines.join('\n') };
}

/** The file appears only once it has been read back whole. Resolves to its contents. */
export async function writeBackup(
  file: string,
  { time, services }: Header,
  partOf: (service: ServiceName) => AsyncIterable<Buffer>,
): Promise<string> {
  async function* bytes(): AsyncGenerator<Buffer> {
    yield encodeFrame({ head: { format: FORMAT, version: FORMAT_VERSION, time, services }, body: Buffer.alloc(0) });
    for (const service of services) yield* partOf(service);
  }
  const unfinished = `${file}.${time}.unfinished`;
  const discard = (): void => rmSync(unfinished, { force: true });
  process.once('exit', discard);
  try {
    // Most of it is pictures, which no effort makes smaller.
    await pipeline(bytes, createGzip({ level: 1 }), createWriteStream(unfinished, { mode: 0o600, flush: true }));
    const { contents } = await verifyBackup(unfinished);
    await rename(unfinished, file);
    return contents;
  } finally {
    process.off('exit', discard);
    discard();
  }
}
