import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { readJson, replaceJson } from '../../json-file.ts';

export interface Secrets {
  token: (name: string) => string;
  keyPair: (name: string) => { publicKey: string; privateKey: string };
}

export const newToken = (): string => randomBytes(20).toString('hex');

export function newKeyPair(): ReturnType<Secrets['keyPair']> {
  return generateKeyPairSync('ec', {
    namedCurve: 'P-256',
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
}

/** Each secret is made when it is first asked for and then kept, so sessions and data outlive a restart. */
export function secretsIn(folder: string): Secrets {
  const file = join(folder, 'secrets.json');
  const kept = readJson<Record<string, unknown>>(file) ?? {};

  function keep<Secret>(name: string, make: () => Secret): Secret {
    if (!(name in kept)) {
      kept[name] = make();
      replaceJson(file, kept, 0o600);
    }
    return kept[name] as Secret;
  }

  return {
    token: (name) => keep(name, newToken),
    keyPair: (name) => keep(name, newKeyPair),
  };
}
