import { join } from 'node:path';
import { outside, output } from './cluster.ts';

const BUCKETS = { files: 'S3_URL', assets: 'ASSETS_S3_URL', backups: 'BACKUP_S3_URL' };
/** With the slash that many real secrets have. */
const secretOf = (bucket: string) => `an/invented+secret-${bucket}`;

const hostOf = async (server: string) => (await outside.get(`service/filmhold-${server}`)).spec.clusterIP;
const passwordOf = async (server: string, key = 'password') =>
  atob((await outside.get(`secret/filmhold-${server}`)).data[key]);

export const mc = (...args: string[]) => output('mc', ['--no-color', ...args]);

export async function outsideAddresses() {
  const store = await hostOf('files');
  const buckets = Object.entries(BUCKETS).map(([bucket, setting]): [string, string] => [
    setting,
    `http://${bucket}:${secretOf(bucket)}@${store}:9000/${bucket}`,
  ]);
  return {
    MONGODB_URL: `mongodb://root:${await passwordOf('mongodb', 'root-password')}@${await hostOf('mongodb')}/?directConnection=true`,
    AMQP_URL: `amqp://filmhold:${await passwordOf('rabbitmq')}@${await hostOf('rabbitmq')}`,
    SMTP_URL: `smtp://${await hostOf('smtp')}:1025`,
    ...Object.fromEntries(buckets),
  };
}

/** The chart's own servers in a namespace apart, with nothing in them that is made for a site. */
export async function startOutsideServers() {
  await outside.create();
  await outside.release('filmhold', 'only={platform}');
  await mc('alias', 'set', 'store', `http://${await hostOf('files')}:9000`, 'filmhold', await passwordOf('files'));
  const dropUsers =
    "db.getSiblingDB('admin').system.users.find({ user: { $ne: 'root' } }).toArray().forEach((one) => db.getSiblingDB(one.db).dropUser(one.user))";
  await output('mongosh', ['--quiet', (await outsideAddresses()).MONGODB_URL, '--eval', dropUsers]);
}

/** Each with a key of its own, which has only the rights that `npm run secrets` printed. */
export async function makeBuckets(siteFolder: string) {
  for (const bucket of Object.keys(BUCKETS)) {
    await mc('mb', `store/${bucket}`);
    await mc('admin', 'user', 'add', 'store', bucket, secretOf(bucket));
    await mc('admin', 'policy', 'create', 'store', bucket, join(siteFolder, `${bucket}-policy.json`));
    await mc('admin', 'policy', 'attach', 'store', bucket, '--user', bucket);
  }
}
