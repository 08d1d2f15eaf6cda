import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { s3Client } from '@filmhold/service-kit/s3-client';
import { bucketAddressOf, s3Url } from '@filmhold/service-kit/server-url';
import { type Environment, httpUrl, readSettings } from '@filmhold/service-kit/settings';
import { S3Error } from 'minio';
import { waitForPeer } from './wait-for-peer.ts';

/** One part is in memory at a time. S3 takes 10,000 of them, so a backup may be 160 GB. */
const PART_BYTES = 16 * 1024 * 1024;

export interface BackupBucket {
  /** The site's host, which begins the name of all that it stores. */
  folder: string;
  /** The names of the objects directly in a folder. */
  list: (folder: string) => Promise<string[]>;
  /** The object appears only once `bytes` have ended without an error. Resolves to its address. */
  store: (name: string, bytes: Readable) => Promise<string>;
  storeEmpty: (name: string) => Promise<unknown>;
  remove: (name: string) => Promise<void>;
}

export function openBackupBucket(environment: Environment): BackupBucket {
  const settings = readSettings({ PUBLIC_URL: httpUrl, BACKUP_S3_URL: s3Url }, environment);
  const address = bucketAddressOf(settings.BACKUP_S3_URL);
  const { bucket } = address;
  const client = s3Client(address, { partSize: PART_BYTES });
  return {
    folder: new URL(settings.PUBLIC_URL).hostname,
    async list(folder) {
      // An S3 error is an answer, such as a wrong key, and waiting would not change it.
      const listed: { name?: string }[] | S3Error = await waitForPeer('the backup bucket', () =>
        client
          .listObjectsV2(bucket, `${folder}/`)
          .toArray()
          .catch((error: unknown) => (error instanceof S3Error ? error : Promise.reject(error))),
      );
      if (listed instanceof S3Error) throw listed;
      return listed.flatMap(({ name }) => name ?? []);
    },
    async store(name, bytes) {
      // The client waits for ever for a source that has failed.
      const failed = once(bytes, 'error').then(([error]) => Promise.reject(error));
      try {
        await Promise.race([client.putObject(bucket, name, bytes), failed]);
      } catch (error) {
        await client.removeIncompleteUpload(bucket, name).catch(() => undefined);
        throw error;
      }
      return `s3://${bucket}/${name}`;
    },
    storeEmpty: (name) => client.putObject(bucket, name, ''),
    remove: (name) => client.removeObject(bucket, name),
  };
}
