import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { bucketAddressOf, DEFAULT_REGION } from '@filmhold/service-kit/server-url';
import { AwsClient } from 'aws4fetch';

const AT_A_TIME = 8;
const COPY_PATIENCE_MS = 10_000;
/** Less than the gateway waits for a remote. */
const READ_PATIENCE_MS = 2500;

/** One front end's folder in the bucket. Nothing is ever removed from it, since a tab may stay open for months. */
export interface AssetsBucket {
  copyFrom: (folder: string) => Promise<void>;
  read: (file: string) => Promise<Buffer | undefined>;
}

export function openAssetsBucket(s3Url: string, frontEnd: string): AssetsBucket {
  const { endpoint, bucket, region, accessKey, secretKey } = bucketAddressOf(s3Url);
  const bucketUrl = endpoint.href + bucket;
  const client = new AwsClient({
    accessKeyId: accessKey,
    secretAccessKey: secretKey,
    service: 's3',
    region,
    retries: 0,
  });
  const urlOf = (file: string): string =>
    `${bucketUrl}/${frontEnd}/${file.split('/').map(encodeURIComponent).join('/')}`;

  /** Undefined for what is not there. To a key that may not list the bucket, S3 says so with a 403. */
  async function send(method: string, url: string, body?: BodyInit): Promise<Buffer | undefined> {
    const signal = AbortSignal.timeout(method === 'GET' ? READ_PATIENCE_MS : COPY_PATIENCE_MS);
    const response = await client.fetch(url, { method, body, signal });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (response.ok) return bytes;
    if ([403, 404].includes(response.status) && method !== 'PUT') return undefined;
    throw new Error(`The assets bucket answered ${response.status} to a ${method}`);
  }

  async function makeBucket(): Promise<void> {
    const { status } = await client.fetch(bucketUrl, { method: 'HEAD', signal: AbortSignal.timeout(COPY_PATIENCE_MS) });
    if (status !== 404) return;
    const place = `<CreateBucketConfiguration><LocationConstraint>${region}</LocationConstraint></CreateBucketConfiguration>`;
    await send('PUT', bucketUrl, region === DEFAULT_REGION ? undefined : place).catch(async (error: unknown) => {
      // Another front end may have made it meanwhile.
      if (!(await send('HEAD', bucketUrl))) throw error;
    });
  }

  return {
    read: (file) => send('GET', urlOf(file)),
    async copyFrom(folder) {
      await makeBucket();
      const entries = await readdir(folder, { recursive: true, withFileTypes: true });
      const queue = entries.filter((entry) => entry.isFile()).values();
      const copiers = Array.from({ length: AT_A_TIME }, async () => {
        for (const { parentPath, name } of queue) {
          const path = join(parentPath, name);
          const url = urlOf(relative(folder, path));
          if (!(await send('HEAD', url))) await send('PUT', url, await readFile(path));
        }
      });
      await Promise.all(copiers);
    },
  };
}
