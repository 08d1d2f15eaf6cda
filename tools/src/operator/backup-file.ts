import { createReadStream, createWriteStream, rmSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { serviceNames } from '@filmhold/contracts/common/services';
import { type Archive, readArchive } from '@filmhold/service-kit/backup/archive';
import { BadBackup } from '@filmhold/service-kit/backup/frames';

/** This name stands for standard input or output. */
export const PIPE = '-';

export async function openBackup(file: string): Promise<Archive> {
  const archive = await (file === PIPE
    ? readArchive(process.stdin, 'The input')
    : readArchive(createReadStream(file), file));
  const unknown = archive.services.filter((name) => !serviceNames.some((service) => service === name));
  if (unknown.length === 0) return archive;
  throw new BadBackup(
    `The backup has data of ${unknown.join(', ')}, which this release lacks. Restore it with a later release.`,
  );
}

/** Reads the whole file. Resolves to its time, and a line about each service. */
export async function verifyBackup(file: string): Promise<{ time: string; contents: string }> {
  const { time, parts, contents } = await openBackup(file);
  for await (const { entries } of parts) for await (const _entry of entries);
  return { time, contents: contents() };
}

/** The file appears only once it has been read back whole. */
export async function writeBackup(file: string, bytes: Readable): Promise<void> {
  const unfinished = `${file}.${process.pid}.unfinished`;
  const discard = (): void => rmSync(unfinished, { force: true });
  process.once('exit', discard);
  try {
    await pipeline(bytes, createWriteStream(unfinished, { mode: 0o600, flush: true }));
    await verifyBackup(unfinished);
    await rename(unfinished, file);
  } finally {
    process.off('exit', discard);
    discard();
  }
}
