import { serviceNames } from '@filmhold/contracts/common/services';
import { bucketAddressOf } from '@filmhold/service-kit/server-url';
import { shellWord } from '../cluster/write-files.ts';
import type { Data, Part } from './site-secrets.ts';

/** On the objects, and on the bucket itself. The backups' key cannot read a backup. */
const ACTIONS: Partial<Record<Part, [string[], string[]]>> = {
  files: [['GetObject', 'PutObject', 'DeleteObject'], []],
  assets: [['GetObject', 'PutObject'], []],
  backups: [
    ['PutObject', 'DeleteObject', 'AbortMultipartUpload', 'ListMultipartUploadParts'],
    ['ListBucket', 'ListBucketMultipartUploads'],
  ],
};

/** The least that a bucket's key needs. Undefined for a part that is no bucket. */
export function bucketPolicy(part: Part, { url = '' }: Data): object | undefined {
  const statements = ACTIONS[part]?.map((actions, place) => ({
    Effect: 'Allow',
    Action: actions.map((action) => `s3:${action}`),
    Resource: [`arn:aws:s3:::${bucketAddressOf(url).bucket}${place === 0 ? '/*' : ''}`],
  }));
  return statements && { Version: '2012-10-17', Statement: statements.filter(({ Action }) => Action.length > 0) };
}

export interface DatabaseUser {
  user: string;
  pwd: string;
  authSource: string;
  database: string;
}

export function databaseUsersIn(data: Data): DatabaseUser[] {
  return serviceNames.map((user) => ({
    user,
    pwd: data[`${user}-password`] ?? '',
    authSource: /authSource=([^&]+)/.exec(data[`${user}-url`] ?? '')?.[1] ?? '',
    database: `filmhold_${user}`,
  }));
}

/** For mongosh. It may be run again. */
export function mongoshScript(users: DatabaseUser[]): string {
  return `for (const { user, pwd, authSource, database } of ${JSON.stringify(users, undefined, 2)}) {
  const source = db.getSiblingDB(authSource);
  const account = { pwd, roles: [{ role: 'readWrite', db: database }] };
  if (source.getUser(user)) source.updateUser(user, account);
  else source.createUser({ user, ...account });
}
`;
}

/**
 * For the Atlas CLI, since Atlas refuses `createUser`. The script updates no user, because users belong to the whole
 * Atlas project, where another cluster may have one of the same name.
 */
export function atlasScript(users: DatabaseUser[]): string {
  const commands = users.map(
    ({ user, pwd, database }) =>
      `atlas dbusers create --username ${user} --password ${shellWord(pwd)} --role readWrite@${database}`,
  );
  return ['set -e', ...commands, ''].join('\n');
}
