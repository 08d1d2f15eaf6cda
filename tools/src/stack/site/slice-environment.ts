import { serviceNames } from '@filmhold/contracts/common/services';
import type { Slice } from '../../slices.ts';
import { LOOPBACK } from '../launcher/ports.ts';
import type { Secrets } from '../launcher/secrets.ts';
import type { ServerUrls } from '../servers/server.ts';
import type { SiteSettings } from './site-settings.ts';
import { type Key, type Server, topologyOf } from './topology.ts';

export interface Wiring {
  settings: SiteSettings;
  servers: ServerUrls;
  secrets: Secrets;
  /** The keys are the slices' names, and `metrics` for the gateway's second port. */
  ports: Record<string, number>;
}

export function urlOf({ ports, settings }: Wiring, name: string): string {
  const onSiteHost = ['gateway', 'metrics'].includes(name) && !['0.0.0.0', '::'].includes(settings.host);
  const host = onSiteHost ? settings.host : LOOPBACK;
  return `http://${host.includes(':') ? `[${host}]` : host}:${ports[name]}`;
}

function settingsFor(names: string[], suffix: string, value: (name: string) => string): NodeJS.ProcessEnv {
  return Object.fromEntries(names.map((name) => [`${name.toUpperCase()}_${suffix}`, value(name)]));
}

function addressSettings(called: string[], wiring: Wiring): NodeJS.ProcessEnv {
  const { remotes = [], others = [] } = Object.groupBy(called, (name) =>
    name.startsWith('mfe-') ? 'remotes' : 'others',
  );
  const REMOTES = remotes.map((name) => `${name.replace('mfe-', '')}=${urlOf(wiring, name)}`).join();
  return { ...settingsFor(others, 'URL', (name) => urlOf(wiring, name)), ...(REMOTES && { REMOTES }) };
}

function serverSettings(server: Server, slice: string, { settings, servers }: Wiring): NodeJS.ProcessEnv {
  return {
    mongodb: { MONGODB_URL: servers.MONGODB_URL, MONGODB_DATABASE: `${settings.prefix}_${slice}` },
    rabbitmq: { AMQP_URL: servers.AMQP_URL, AMQP_PREFIX: settings.prefix },
    files: { S3_URL: servers.S3_URL },
    // With one replica, a front end serves its build from its own disk.
    assets: {},
    smtp: {
      SMTP_URL: servers.SMTP_URL,
      MAIL_FROM: settings.env.MAIL_FROM ?? 'Filmhold <noreply@filmhold.localhost>',
      CONTACT_EMAIL: settings.env.CONTACT_EMAIL ?? 'kontakt@filmhold.localhost',
    },
  }[server];
}

function keySetting(key: Key, secrets: Secrets): NodeJS.ProcessEnv {
  if (key === 'second-factor-key') return { SECOND_FACTOR_KEY: secrets.token(key) };
  const { privateKey, publicKey } = secrets.keyPair(key.startsWith('jwt') ? 'jwt' : 'seal');
  return { [key.toUpperCase().replaceAll('-', '_')]: key.includes('private') ? privateKey : publicKey };
}

export function sliceEnvironment(slice: Slice, wiring: Wiring): NodeJS.ProcessEnv {
  const { name } = slice;
  const { settings, secrets, ports } = wiring;
  const { kind, calls, asks, uses, keys } = topologyOf(slice);
  const credentials = kind === 'service' ? [name, ...asks] : asks;
  const parts: NodeJS.ProcessEnv[] = [
    settings.env,
    { PORT: String(ports[name]), HOST: LOOPBACK, PUBLIC_URL: settings.publicUrl },
    kind === 'gateway'
      ? { HOST: settings.host, METRICS_PORT: String(ports.metrics), SERVICES: serviceNames.join() }
      : {},
    addressSettings(calls, wiring),
    settingsFor(credentials, 'CREDENTIAL', (service) => secrets.token(`${service}-credential`)),
    ...uses.map((server) => serverSettings(server, name, wiring)),
    ...keys.map((key) => keySetting(key, secrets)),
  ];
  return Object.fromEntries(parts.flatMap(Object.entries));
}
