import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import type { Attachment, Staged } from '@filmhold/service-kit/backup/plan';
import { decryptInMail, encryptForMail } from '@filmhold/service-kit/mail-encryption';
import type { Deps } from '../deps.ts';

export const INHERITED_KEYS = 'inherited_keys';

/**
 * This is the private key of the site that a backup came from, encrypted with this site's key. It decrypts the links in
 * mails that were still unsent in the backup.
 */
interface InheritedKey {
  sealed: string;
  inheritedAt: Date;
}

/** Resolves to this site's own private keys, and those that it has inherited. */
export async function allPrivateKeys({ db, settings }: Deps): Promise<KeyObject[]> {
  const rows = await db.collection<InheritedKey>(INHERITED_KEYS).find().toArray();
  const opened = await Promise.allSettled(rows.map(({ sealed }) => decryptInMail(sealed, settings.SEAL_PRIVATE_KEY)));
  const inherited = opened.flatMap((pem) => (pem.status === 'fulfilled' ? createPrivateKey(pem.value) : []));
  return [...settings.SEAL_PRIVATE_KEY, ...inherited];
}

export async function* savePrivateKeys(deps: Deps): AsyncGenerator<Attachment> {
  for (const key of await allPrivateKeys(deps)) {
    yield { name: 'seal-key', bytes: Buffer.from(key.export({ type: 'pkcs8', format: 'pem' })) };
  }
}

export async function inheritPrivateKey({ settings, now }: Deps, { bytes }: Attachment, staged: Staged): Promise<void> {
  const sealed = await encryptForMail(bytes.toString(), createPublicKey(settings.SEAL_PRIVATE_KEY[0]));
  await staged<InheritedKey>(INHERITED_KEYS).insertOne({ sealed, inheritedAt: now() });
}
