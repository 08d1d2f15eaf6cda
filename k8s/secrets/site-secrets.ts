import { serviceNames } from '@filmhold/contracts/common/services';
import { escapeLogin } from '@filmhold/service-kit/server-url';
import { Problem } from '@filmhold/tools/bootstrap/problem';
import { newKeyPair, newToken } from '@filmhold/tools/stack/secrets';

export type Data = Record<string, string>;
export type Part = 'keys' | 'credentials' | 'backups' | Server;
type Server = keyof typeof bundled;

interface Owned {
  existingSecret?: string;
}

/** As much of the chart's values as decides the Secrets. */
export interface Values {
  keys?: Owned;
  credentials?: Owned;
  servers?: Partial<Record<Server, Owned>>;
  backups?: Owned & { enabled?: boolean };
}

export interface SiteSecret {
  part: Part;
  name: string;
  isOutside: boolean;
  data: Data;
}

/** The variable that holds each outside server's address, and an example. */
const ADDRESSES = {
  mongodb: ['MONGODB_URL', 'mongodb://db1.example.org,db2.example.org/?replicaSet=rs0&tls=true'],
  rabbitmq: ['AMQP_URL', 'amqps://user:password@mq.example.org'],
  files: ['S3_URL', 'https://key:secret@s3.example.org/files?region=eu-north-1'],
  assets: ['ASSETS_S3_URL', 'https://key:secret@s3.example.org/assets?region=eu-north-1'],
  smtp: ['SMTP_URL', 'smtps://user:password@smtp.example.org'],
  backups: ['BACKUP_S3_URL', 'https://key:secret@s3.example.org/backups?region=eu-north-1'],
} as const;

const MONGODB_URL = /^(?<scheme>mongodb(?:\+srv)?):\/\/(?:[^@/]*@)?(?<hosts>[^/?]+)[^?]*\??(?<options>.*)$/;

const forEachService = (entries: (service: string) => Data): Data => Object.assign({}, ...serviceNames.map(entries));

export const isAtlas = (address: string): boolean =>
  /\.mongodb(?:gov)?\.net(?::\d+)?$/.test(MONGODB_URL.exec(address)?.groups?.hosts ?? '');

function databaseUsers(address: string, kept: Data): Data {
  const { scheme, hosts, options } = MONGODB_URL.exec(address)?.groups ?? {};
  // Atlas keeps every user in `admin`. An SRV address says so only in DNS, and an option in the address overrides that.
  const sharedSource = scheme === 'mongodb+srv' || isAtlas(address) ? 'admin' : undefined;
  return forEachService((service) => {
    const password = kept[`${service}-password`] ?? newToken();
    const source = sharedSource ?? `filmhold_${service}`;
    const query = /(?:^|&)authSource=/.test(options ?? '') ? [options] : [options, `authSource=${source}`];
    const url = `${scheme}://${service}:${password}@${hosts}/filmhold_${service}?${query.filter(Boolean).join('&')}`;
    return { [`${service}-password`]: password, [`${service}-url`]: url };
  });
}

const withPassword = (url: (password: string) => string) => (): Data => {
  const password = newToken();
  return { password, url: url(password) };
};
const bundledStore = (name: string): (() => Data) =>
  withPassword((password) => `http://filmhold:${password}@filmhold-${name}:9000/filmhold-${name}`);

/** What the chart would generate. A test holds the two together. */
const bundled = {
  mongodb: (): Data => ({
    'root-password': newToken(),
    ...databaseUsers('mongodb://filmhold-mongodb:27017/?directConnection=true', {}),
  }),
  rabbitmq: withPassword((password) => `amqp://filmhold:${password}@filmhold-rabbitmq:5672`),
  files: bundledStore('files'),
  assets: bundledStore('assets'),
  smtp: (): Data => ({ url: 'smtp://filmhold-smtp:1025' }),
};

function newKeys(): Data {
  const [jwt, seal] = [newKeyPair(), newKeyPair()];
  return {
    'jwt-private-key': jwt.privateKey,
    'jwt-public-keys': jwt.publicKey,
    'seal-private-key': seal.privateKey,
    'seal-public-key': seal.publicKey,
    'second-factor-key': newToken(),
  };
}

function isAddressOf(part: keyof typeof ADDRESSES, url: string): boolean {
  if (part === 'mongodb') return MONGODB_URL.test(url);
  const [{ protocol, pathname }, given] = [new URL(ADDRESSES[part][1]), URL.parse(url)];
  const hasScheme = [protocol, protocol.replace('s:', ':')].includes(given?.protocol ?? '');
  return hasScheme && (pathname === '' || /^\/[^/]+\/?$/.test(given?.pathname ?? ''));
}

/** Whatever is `kept` stays, so a second run rotates nothing. An address in the environment replaces the kept one. */
export function siteSecrets(values: Values, environment: NodeJS.ProcessEnv, kept: Record<string, Data>): SiteSecret[] {
  const faults: string[] = [];

  function generated(part: Part, name: string, fresh: Data): SiteSecret {
    return { part, name, isOutside: false, data: { ...fresh, ...kept[name] } };
  }

  function outside(part: keyof typeof ADDRESSES, name: string, fresh: Data = {}): SiteSecret {
    const [[variable, example], before] = [ADDRESSES[part], kept[name] ?? {}];
    const keptAddress = before.url ?? before['auth-url']?.replace(/&?authSource=filmhold_auth/, '');
    const url = escapeLogin(environment[variable] || (keptAddress ?? ''));
    if (!isAddressOf(part, url)) faults.push(`Set ${variable} to an address such as ${example}`);
    const data = { ...fresh, ...before, ...(part === 'mongodb' ? databaseUsers(url, before) : { url }) };
    return { part, name, isOutside: true, data };
  }

  const credentials = forEachService((service) => ({ [service]: newToken() }));
  const secrets = [
    generated('keys', values.keys?.existingSecret || 'filmhold-keys', newKeys()),
    generated('credentials', values.credentials?.existingSecret || 'filmhold-credentials', credentials),
    ...(Object.keys(bundled) as Server[]).map((server) => {
      const name = values.servers?.[server]?.existingSecret;
      return name ? outside(server, name) : generated(server, `filmhold-${server}`, bundled[server]());
    }),
  ];
  if (values.backups?.enabled) {
    secrets.push(outside('backups', values.backups.existingSecret ?? 'site-backups', { credential: newToken() }));
  }
  if (faults.length > 0) throw new Problem(faults.join('\n'));
  return secrets;
}
