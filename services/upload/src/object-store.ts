import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import http, { type IncomingMessage, type RequestOptions } from 'node:http';
import https from 'node:https';
import { pipeline } from 'node:stream';
import { urlToHttpOptions } from 'node:url';
import { unavailable } from '@filmhold/service-kit/refusal';
import { SECOND } from '@filmhold/service-kit/time';
import { Client, type ClientOptions } from 'minio';

const TIMEOUT_MS = 5 * SECOND;
const SIGNATURE_SECONDS = 900;

/** Every call throws a 503 when the store fails, or has not answered in time. */
export interface ObjectStore {
  /** `source` is the bytes, or the path of a file. */
  put: (key: string, source: Buffer | string) => Promise<void>;
  get: (key: string) => Promise<IncomingMessage | undefined>;
  remove: (key: string) => Promise<void>;
}

/** The timeout covers only the wait for the reply's headers, since a visitor may be slow to read its body. */
function requestWithTimeout(options: RequestOptions, onReply: (reply: IncomingMessage) => void): http.ClientRequest {
  const request = (options.protocol === 'https:' ? https : http).request(options, onReply);
  const timer = setTimeout(() => request.destroy(new Error('The object store did not answer')), TIMEOUT_MS);
  return request.once('response', () => clearTimeout(timer)).once('close', () => clearTimeout(timer));
}

function ignoreExistingBucket(error: { code?: string }): void {
  if (error.code !== 'BucketAlreadyOwnedByYou') throw error;
}

function fail(error: unknown): never {
  throw unavailable(error);
}

export function openObjectStore(s3Url: string): ObjectStore {
  const url = new URL(s3Url);
  const bucket = url.pathname.replaceAll('/', '');
  const region = url.searchParams.get('region') || 'us-east-1';
  const client = new Client({
    endPoint: url.hostname,
    port: Number(url.port) || undefined,
    useSSL: url.protocol === 'https:',
    accessKey: decodeURIComponent(url.username),
    secretKey: decodeURIComponent(url.password),
    region,
    transport: { request: requestWithTimeout } as ClientOptions['transport'],
    retryOptions: { disableRetry: true },
  });

  // The client only signs, because its own putObject reads a whole file into memory.
  async function send(method: string, key: string, source?: Buffer | string): Promise<IncomingMessage | undefined> {
    const signed = new URL(await client.presignedUrl(method, bucket, key, SIGNATURE_SECONDS));
    const headers = typeof source === 'string' ? { 'content-length': (await stat(source)).size } : {};
    const reply = await new Promise<IncomingMessage>((resolve, reject) => {
      const request = requestWithTimeout({ ...urlToHttpOptions(signed), method, headers }, resolve).on('error', reject);
      if (typeof source === 'string') pipeline(createReadStream(source), request, (error) => error && reject(error));
      else request.end(source);
    });
    const { statusCode = 0 } = reply;
    if (method !== 'GET' || statusCode >= 300) reply.resume();
    if (statusCode === 404) return undefined;
    if (statusCode >= 300) throw new Error(`The object store answered ${statusCode} to a ${method}`);
    return reply;
  }

  async function put(key: string, source: Buffer | string): Promise<void> {
    // The first upload makes the bucket, and so does the first after the store has lost its disk.
    if (!(await client.bucketExists(bucket))) await client.makeBucket(bucket, region).catch(ignoreExistingBucket);
    if (!(await send('PUT', key, source))) throw new Error('The object store has no bucket');
  }

  return {
    put: (key, source) => put(key, source).catch(fail),
    get: (key) => send('GET', key).catch(fail),
    remove: (key) => send('DELETE', key).then(() => undefined, fail),
  };
}
