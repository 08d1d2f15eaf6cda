import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { notFound } from '@filmhold/service-kit/refusal';
import { MINUTE } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { objectKey, type StoredFile } from '../model/stored-file.ts';

export async function sendObject(
  { store, log }: Deps,
  response: ServerResponse,
  { file, object, headers }: { file: StoredFile; object: string; headers: OutgoingHttpHeaders },
): Promise<void> {
  const body = await store.get(objectKey(file, object));
  if (!body) {
    log.warn({ fileId: file._id }, 'a file is missing from the object store');
    throw notFound('Filen blev ikke fundet.');
  }
  body.setTimeout(MINUTE, () => body.destroy());
  response.writeHead(200, {
    'content-type': file.objects[object],
    'content-length': body.headers['content-length'],
    'x-content-type-options': 'nosniff',
    ...headers,
  });
  // A download that ends early is no error here. If the visitor is still there, their browser sees that it is shorter
  // than its Content-Length.
  await pipeline(body, response).catch((error: unknown) => log.debug({ err: error }, 'a download ended early'));
}
