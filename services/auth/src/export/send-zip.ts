import { once } from 'node:events';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { ZipFile } from 'yazl';

export interface Entry {
  path: string;
  bytes: Buffer | AsyncIterable<Buffer>;
}

/** Takes the next entry when the client is ready for it, so that a large export is never in memory as a whole. */
export async function sendZip(response: Response, name: string, entries: AsyncIterable<Entry>): Promise<void> {
  const zip = new ZipFile();
  const sent = pipeline(zip.outputStream, response).then(
    () => 'whole',
    () => 'client left',
  );
  for await (const { path, bytes } of entries) {
    if (!response.headersSent) response.attachment(name);
    const content = Readable.from(bytes, { objectMode: false });
    zip.addReadStream(content, path);
    if ((await Promise.race([once(content, 'end'), sent])) === 'client left') return;
  }
  zip.end();
  await sent;
}
