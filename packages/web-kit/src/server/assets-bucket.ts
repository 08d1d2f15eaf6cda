import { readdir, readFile } from 'node:fs/promises';
import http from 'node:http';
import https from 'node:https';
import { join, relative } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { s3Client } from '@filmhold/service-kit/s3-client';
import { bucketAddressOf } from '@filmhold/service-kit/server-url';

const AT_A_TIME = 8;
const COPY_TIMEOUT_MS = 10_000;
/** This is less than the gateway waits for a remote. */
const READ_TIMEOUT_MS = 2500;
/** S3 reports a missing object as AccessDenied to a key that may not list the bucket. */
const MISSING = ['NotFound', 'NoSuchKey', 'NoSuchBucket', 'AccessDenied'];

/** One front end's folder in the bucket. Nothing is ever removed from it, since a tab may stay open for months. */
export interface AssetsBucket {
  copyFrom: (folder: string) => Promise<void>;
  read: (file: string) => Promise<Buffer | undefined>;
}

const ignore =
  (...codes: string[]) =>
  (error: { code: string }): undefined => {
    if (!codes.includes(error.code)) throw error;
  };

export function openAssetsBucket(s3Url: string, frontEnd: string): AssetsBucket {
  const address = bucketAddressOf(s3Url);
  const { bucket, region, endpoint } = address;
  // The client has no timeout of its own.
  const request = (options: http.RequestOptions, onReply: (reply: http.IncomingMessage) => void): unknown => {
    const signal = AbortSignal.timeout(options.method === 'GET' ? READ_TIMEOUT_MS : COPY_TIMEOUT_MS);
    return (endpoint.protocol === 'https:' ? https : http).request({ ...options, signal }, onReply);
  };
  const transport = { request: request as typeof http.request };
  const client = s3Client(address, { transport, retryOptions: { disableRetry: true } });

  async function copy(path: string, key: string): Promise<void> {
    const stored = await client.statObject(bucket, key).catch(ignore(...MISSING));
    if (!stored) await client.putObject(bucket, key, await readFile(path));
  }

  return {
    read: (file) => client.getObject(bucket, `${frontEnd}/${file}`).then(buffer, ignore(...MISSING)),
    async copyFrom(folder) {
      if ((await client.bucketExists(bucket).catch(ignore('AccessDenied'))) === false) {
        // Another front end may make the bucket at the same moment.
        await client.makeBucket(bucket, region).catch(ignore('BucketAlreadyOwnedByYou'));
      }
      const entries = await readdir(folder, { recursive: true, withFileTypes: true });
      const queue = entries.filter((entry) => entry.isFile()).values();
      const copiers = Array.from({ length: AT_A_TIME }, async () => {
        for (const { parentPath, name } of queue) {
          const path = join(parentPath, name);
          await copy(path, `${frontEnd}/${relative(folder, path)}`);
        }
      });
      await Promise.all(copiers);
    },
  };
}
