import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { ReadableStream as NodeStream } from 'node:stream/web';
import { backUpSite, type RunStep } from '@filmhold/service-kit/backup/archive';
import { urlSetting } from '@filmhold/service-kit/peers';
import { s3Url } from '@filmhold/service-kit/server-url';
import { BACKUP_PATH } from '@filmhold/service-kit/service/serve-backup';
import { commaList, credential, type Environment, httpUrl, readSettings } from '@filmhold/service-kit/settings';
import { Encrypter } from 'age-encryption';
import * as z from 'zod';
import { openBackupBucket } from './backup-bucket.ts';

const jobSettings = {
  PUBLIC_URL: httpUrl,
  SERVICES: commaList.refine((names) => names.includes('upload'), 'Expected upload among them'),
  BACKUP_CREDENTIAL: credential,
  BACKUP_S3_URL: s3Url,
  BACKUP_RECIPIENTS: commaList.refine((keys) => keys.length > 0),
  BACKUP_KEEP: z.coerce.number().int().min(1).default(14),
};

function encrypterFor(recipients: string[]): Encrypter {
  const encrypter = new Encrypter();
  try {
    for (const recipient of recipients) encrypter.addRecipient(recipient);
  } catch {
    throw new Error('BACKUP_RECIPIENTS must be public keys from age-keygen, which begin with age1.');
  }
  return encrypter;
}

function overHttp(urls: Record<string, string>, backupCredential: string): RunStep {
  return async function* (service, command) {
    const url = [urls[urlSetting(service)] + BACKUP_PATH, ...command].join('/');
    const reply = await fetch(url, { method: 'POST', headers: { authorization: `Bearer ${backupCredential}` } });
    if (reply.status === 404)
      throw new Error(`${service} has no BACKUP_CREDENTIAL. Upgrade its release with backups.enabled.`);
    if (!reply.ok || !reply.body) throw new Error(`${service} answered ${reply.status} to ${command[0]}. See its log.`);
    yield* Readable.fromWeb(reply.body as NodeStream);
  };
}

/** Streams the whole site into a bucket, so nothing unencrypted touches a disk. Resolves to what it did. */
export async function backUpToBucket(environment: Environment): Promise<string> {
  const settings = readSettings(jobSettings, environment);
  const urls = readSettings(
    Object.fromEntries(settings.SERVICES.map((name) => [urlSetting(name), httpUrl])),
    environment,
  );
  const run = overHttp(urls, settings.BACKUP_CREDENTIAL);
  const encrypter = encrypterFor(settings.BACKUP_RECIPIENTS);
  const bucket = openBackupBucket(settings.BACKUP_S3_URL, new URL(settings.PUBLIC_URL).hostname);

  let address = '';
  const contents = await backUpSite(run, settings.SERVICES, async (bytes) => {
    const encrypted = await encrypter.encrypt(NodeStream.from(bytes) as ReadableStream<Uint8Array>);
    address = await bucket.store(Readable.fromWeb(encrypted as NodeStream));
  });
  await text(run('upload', ['backup-stored']));
  const removed = await bucket.keepNewest(settings.BACKUP_KEEP);
  return `Stored ${address}\n${contents}\nOlder backups removed: ${removed}`;
}
