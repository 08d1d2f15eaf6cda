import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import http, { type IncomingMessage, type OutgoingHttpHeaders, type RequestOptions } from 'node:http';
import https from 'node:https';
import { pipeline, Readable } from 'node:stream';
import { urlToHttpOptions } from 'node:url';
import { unavailable } from '@filmhold/service-kit/refusal';
import { s3Client } from '@filmhold/service-kit/s3-client';
import { bucketAddressOf } from '@filmhold/service-kit/server-url';
import { SECOND } from '@filmhold/service-kit/time';
import type { ClientOptions } from 'minio';

const SILENCE_MS = 5 * SECOND;
/** The kernel takes megabytes of a body before the line has carried them, so a large one gets longer. */
const BUFFERED = { msPerByte: 0.001, maxMs: 4 * SECOND };
const SIGNATURE_SECONDS = 900;
export const PROBE = 'probe';

/** Every call throws a 503 when the store fails, or has been silent for too long. */
export interface ObjectStore {
  /** `source` is the bytes, or the path of a file. */
  put: (key: string, source: Buffer | string) => Promise<void>;
  get: (key: string, range?: { first: number; last: number }) => Promise<IncomingMessage | undefined>;
  remove: (key: string) => Promise<void>;
  /** Writes and reads an object that holds nothing private, and resolves to its unsigned URL. */
  probe: () => Promise<string>;
}

/** The limit is on silence, so a slow line is no fault. It ends with the reply's headers, since a visitor may be slow to read. */
function requestWithTimeout(options: RequestOptions, onReply: (reply: IncomingMessage) => void): http.ClientRequest {
  const bytes = Number((options.headers as OutgoingHttpHeaders | undefined)?.['content-length'] ?? 0);
  const timeout = SILENCE_MS + Math.min(Math.round(bytes * BUFFERED.msPerByte), BUFFERED.maxMs);
  const request = (options.protocol === 'https:' ? https : http).request({ ...options, timeout }, onReply);
  const giveUp = (): unknown => request.destroy(new Error('The object store did not answer'));
  return request.once('timeout', giveUp).once('response', () => request.off('timeout', giveUp).setTimeout(0));
}

function ignoreExistingBucket(error: { code?: string }): void {
  if (error.code !== 'BucketAlreadyOwnedByYou') throw error;
}

function expectSuccess(reply: IncomingMessage, method: string): IncomingMessage {
  if (Number(reply.statusCode) < 300) return reply;
  throw new Error(`The object store answered ${reply.statusCode} to a ${method}`);
}

function fail(error: unknown): never {
  throw unavailable(error);
}

export function openObjectStore(s3Url: string): ObjectStore {
  const address = bucketAddressOf(s3Url);
  const { bucket, region } = address;
  const transport = { request: requestWithTimeout } as ClientOptions['transport'];
  const client = s3Client(address, { transport, retryOptions: { disableRetry: true } });

  // The client only signs, because its own putObject reads a whole file into memory.
  async function send(method: string, key: string, headers = {}, body = Readable.from([])): Promise<IncomingMessage> {
    const signed = new URL(await client.presignedUrl(method, bucket, key, SIGNATURE_SECONDS));
    const reply = await new Promise<IncomingMessage>((resolve, reject) => {
      const request = requestWithTimeout({ ...urlToHttpOptions(signed), method, headers }, resolve).on('error', reject);
      pipeline(body, request, (error) => error && reject(error));
    });
    if (method !== 'GET' || Number(reply.statusCode) >= 300) reply.resume();
    return reply;
  }

  async function write(key: string, source: Buffer | string): Promise<void> {
    const [size, body] =
      typeof source === 'string'
        ? [(await stat(source)).size, createReadStream(source)]
        : [source.length, Readable.from(source)];
    expectSuccess(await send('PUT', key, { 'content-length': size }, body), 'PUT');
  }

  async function put(key: string, source: Buffer | string): Promise<void> {
    // The first upload makes the bucket, and so does the first after the store has lost its disk. A key that may not
    // list the bucket is not told whether it exists.
    if ((await send('HEAD', '')).statusCode === 404)
      await client.makeBucket(bucket, region).catch(ignoreExistingBucket);
    await write(key, source);
  }

  async function probe(): Promise<string> {
    await put(PROBE, Buffer.from(PROBE));
    expectSuccess(await send('GET', PROBE), 'GET').resume();
    return `${address.endpoint.href}${bucket}/${PROBE}`;
  }

  const get: ObjectStore['get'] = async (key, range) => {
    const reply = await send('GET', key, range && { range: `bytes=${range.first}-${range.last}` });
    // To a key that may not list the bucket, S3 gives a 403 for a missing object too. The probe fails if that is not why.
    if (reply.statusCode === 403) await probe();
    return [403, 404].includes(Number(reply.statusCode)) ? undefined : expectSuccess(reply, 'GET');
  };

  async function remove(key: string): Promise<void> {
    const reply = await send('DELETE', key);
    if (reply.statusCode !== 404) expectSuccess(reply, 'DELETE');
  }

  return {
    put: (key, source) => put(key, source).catch(fail),
    get: (key, range) => get(key, range).catch(fail),
    remove: (key) => remove(key).catch(fail),
    probe: () => probe().catch(fail),
  };
}
