import type { KeyObject } from 'node:crypto';
import { compactDecrypt, CompactEncrypt } from 'jose';

const HEADER = { alg: 'ECDH-ES', enc: 'A256GCM' } as const;

/** Lets a link token cross the outbox and the broker, readable by the mail service alone. */
export function encryptForMail(secret: string, publicKey: KeyObject): Promise<string> {
  return new CompactEncrypt(Buffer.from(secret)).setProtectedHeader(HEADER).encrypt(publicKey);
}

export async function decryptInMail(encrypted: string, privateKeys: readonly KeyObject[]): Promise<string> {
  const allowed = { keyManagementAlgorithms: [HEADER.alg], contentEncryptionAlgorithms: [HEADER.enc] };
  const { plaintext } = await Promise.any(privateKeys.map((key) => compactDecrypt(encrypted, key, allowed)));
  return Buffer.from(plaintext).toString();
}
