import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { bucketAddressOf } from '@filmhold/service-kit/server-url';
import { s3Client } from '../s3-client.ts';

/** One part is in memory at a time. S3 takes 10,000 of them, so a backup may be 160 GB. */
const PART_BYTES = 16 * 1024 * 1024;
const BACKUP_NAME = /\/\d{4}-\d\d-\d\dT\d{6}Z\.backup\.age$/;

export interface BackupBucket {
  /** The object appears only once `bytes` have ended without an error. Resolves to its address. */
  store: (bytes: Readable) => Promise<string>;
  /** Resolves to the number removed. It leaves alone whatever is not one of this site's backups. */
  keepNewest: (count: number) => Promise<number>;
}

export function openBackupBucket(s3Url: string, folder: string): BackupBucket {
  const address = bucketAddressOf(s3Url);
  const { bucket } = address;
  const client = s3Client(address, { partSize: PART_BYTES });
  return {
    async store(bytes) {
      const name = `${folder}/${new Date().toISOString().replace(/:|\.\d+/g, '')}.backup.age`;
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
    async keepNewest(count) {
      const listed: { name?: string }[] = await client.listObjectsV2(bucket, `${folder}/`).toArray();
      const names = listed.flatMap(({ name = '' }) => (BACKUP_NAME.test(name) ? name : []));
      const old = names.sort().slice(0, -count);
      for (const name of old) await client.removeObject(bucket, name);
      return old.length;
    },
  };
}
