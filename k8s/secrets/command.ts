import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Problem } from '@filmhold/tools/bootstrap/problem';
import { parse, parseAllDocuments, stringify } from 'yaml';
import { atlasScript, bucketPolicy, databaseUsersIn, mongoshScript } from './outside-rights.ts';
import { type Data, isAtlas, type SiteSecret, siteSecrets, type Values } from './site-secrets.ts';

function readValues(file: string): Values {
  try {
    return parse(readFileSync(file, 'utf8')) ?? {};
  } catch (error) {
    throw new Problem(`Cannot read the values in ${file}: ${(error as Error).message}`);
  }
}

function readKept(file: string): Record<string, Data> {
  if (!existsSync(file)) return {};
  const manifests = parseAllDocuments(readFileSync(file, 'utf8')).map((one) =>
    one.errors.length > 0 ? {} : one.toJS(),
  );
  if (manifests.some((manifest) => !manifest?.stringData || manifest.sops)) {
    throw new Problem(`${file} is encrypted, or was not written by this command. Decrypt it, or move it away.`);
  }
  return Object.fromEntries(manifests.map(({ metadata, stringData }) => [metadata.name, stringData]));
}

/** It has no namespace and no owner, so kubectl, SOPS and kubeseal all take it as it is. */
function manifestOf([name, stringData]: [string, Data]): string {
  const metadata = { name, labels: { 'app.kubernetes.io/part-of': 'filmhold' } };
  return stringify({ apiVersion: 'v1', kind: 'Secret', metadata, stringData }, { lineWidth: 0, version: '1.1' });
}

function writePrivately(file: string, text: string): string {
  writeFileSync(file, text, { mode: 0o600 });
  return file;
}

function describeRights(folder: string, { part, data }: SiteSecret): string[] {
  const policy = JSON.stringify(bucketPolicy(part, data), undefined, 2) as string | undefined;
  if (policy) {
    const file = writePrivately(join(folder, `${part}-policy.json`), `${policy}\n`);
    return [`Make the ${part} bucket, keep it private, and give its key this policy, which is in ${file}:\n${policy}`];
  }
  if (part !== 'mongodb') return [];
  const users = databaseUsersIn(data);
  const [maker, name, script] = isAtlas(data['auth-url'] ?? '')
    ? ['With the Atlas CLI logged in to their project, sh', 'database-users.sh', atlasScript(users)]
    : ['mongosh', 'database-users.js', mongoshScript(users)];
  const file = writePrivately(join(folder, name), script);
  const lines = users.map(({ user, database }) => `  ${user.padEnd(12)}readWrite on ${database}`);
  return [
    [`MongoDB needs these users. ${maker} makes them from ${file}, which has their passwords:`, ...lines].join('\n'),
  ];
}

export async function secrets(typedPath: string): Promise<void> {
  // npm runs a script from the checkout, wherever it was typed.
  const valuesFile = resolve(process.env.INIT_CWD ?? '', typedPath);
  const folder = dirname(valuesFile);
  const file = join(folder, 'secrets.yaml');
  const kept = readKept(file);
  const made = siteSecrets(readValues(valuesFile), process.env, kept);

  const all = { ...kept, ...Object.fromEntries(made.map(({ name, data }) => [name, data])) };
  writePrivately(file, Object.entries(all).map(manifestOf).join('---\n'));
  const rights = made.filter(({ isOutside }) => isOutside).flatMap((secret) => describeRights(folder, secret));
  console.log([`Wrote ${made.map(({ name }) => name).join(', ')} to ${file}`, ...rights].join('\n\n'));
}
