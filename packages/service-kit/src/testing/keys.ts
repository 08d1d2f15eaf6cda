import { generateKeyPairSync, type KeyObject, randomUUID } from 'node:crypto';
import { type Identity, JWT } from '@filmhold/contracts/common/identity';
import { SignJWT } from 'jose';
import { newId } from '../database/connect.ts';

export interface TestKeys {
  publicKey: KeyObject;
  privateKey: KeyObject;
  publicPem: string;
  privatePem: string;
}

export function newKeys(): TestKeys {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const publicPem = publicKey.export({ type: 'spki', format: 'pem' }).toString();
  return {
    publicKey,
    privateKey,
    publicPem,
    privatePem: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
  };
}

/** The keys that a service under test trusts. */
export const signingKeys = newKeys();
export const TEST_CREDENTIAL = randomUUID();

export function newUser(fields: Partial<Identity> = {}): Identity {
  const id = newId();
  const names = { fname: 'Test', lname: `Bruger ${id.slice(-6)}`, email: `test-${id}@example.org` };
  return { id, ...names, admin: false, sessionId: randomUUID(), loggedInAt: Date.now(), ...fields };
}

export function jwtFor(user: Identity, key = signingKeys.privateKey): Promise<string> {
  return new SignJWT({ ...user })
    .setProtectedHeader({ alg: JWT.algorithm })
    .setIssuer(JWT.issuer)
    .setAudience(JWT.audience)
    .setExpirationTime('5m')
    .sign(key);
}
