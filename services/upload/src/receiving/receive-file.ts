import { createWriteStream } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { finished, pipeline } from 'node:stream';
import type { FileKind } from '@filmhold/contracts/upload/files';
import * as maxBytes from '@filmhold/contracts/upload/max-bytes';
import { unavailable } from '@filmhold/service-kit/refusal';
import { MINUTE } from '@filmhold/service-kit/time';
import busboy from 'busboy';
import { sanitizeFileName } from './file-name.ts';
import { emptyFile, interrupted, noFile, tooLarge } from './refusals.ts';

/** Room for the boundaries, headers and other fields around the file. */
const FORM_BYTES = 64 * 1024;
/** A phone that has lost its signal never says so. */
const MAX_SILENCE_MS = MINUTE;

interface Expected {
  kind: FileKind;
  field: string;
  path: string;
}

function openForm({ headers }: IncomingMessage, { kind, field }: Expected): busboy.Busboy {
  try {
    // Busboy counts a file that reaches its limit as past it.
    return busboy({ headers, defParamCharset: 'utf8', limits: { fileSize: maxBytes[kind] + 1, fields: 0 } });
  } catch {
    throw noFile(field);
  }
}

/** Streams the form's file to `path`, and resolves to its name. A refusal comes as soon as its cause is known. */
export async function receiveFile(request: IncomingMessage, expected: Expected): Promise<string> {
  const { kind, field, path } = expected;
  const maxRequestBytes = maxBytes[kind] + FORM_BYTES;
  if (Number(request.headers['content-length']) > maxRequestBytes) throw tooLarge(kind);
  const form = openForm(request, expected);

  let silence: NodeJS.Timeout | undefined;

  return new Promise<string>((resolve, reject) => {
    let found = false;
    silence = setTimeout(() => reject(interrupted()), MAX_SILENCE_MS);
    request.on('data', () => silence?.refresh());
    form.on('file', (name, file, { filename }) => {
      file.on('error', () => reject(interrupted()));
      if (found || name !== field) return void file.resume();
      found = true;
      file.on('limit', () => reject(tooLarge(kind)));
      // This listener is the first to hear of a full disk, which would otherwise read as the file's own error.
      const spool = createWriteStream(path).on('error', (error) => reject(unavailable(error)));
      pipeline(file, spool, (error) => {
        if (error) reject(unavailable(error));
        else if (spool.bytesWritten === 0) reject(emptyFile());
        else resolve(sanitizeFileName(filename));
      });
    });
    form.on('error', () => reject(interrupted()));
    form.on('finish', () => found || reject(noFile(field)));
    finished(request, (error) => error && reject(interrupted()));

    let received = 0;
    request.pipe(form);
    request.on('data', (chunk: Buffer) => (received += chunk.length) > maxRequestBytes && reject(tooLarge(kind)));
  }).finally(() => {
    clearTimeout(silence);
    request.unpipe(form).resume();
    form.destroy();
  });
}
