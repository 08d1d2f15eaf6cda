import { type ServiceName, serviceNames } from '@filmhold/contracts/services';
import { LOOPBACK } from '../launcher/ports.ts';
import type { Secrets } from '../launcher/secrets.ts';
import type { ServerUrls } from '../servers/server.ts';
import { remoteNames, type Slice } from '../slices.ts';
import type { SiteSettings } from './site-settings.ts';

export interface Wiring {
  settings: SiteSettings;
  servers: ServerUrls;
  secrets: Secrets;
  /** By slice, and `metrics` for the gateway's second port. */
  ports: Record<string, number>;
}

/** Who may ask whom. A process gets the credentials of these services alone. */
const asks: Record<string, readonly ServiceName[]> = {
  gateway: ['auth', 'production', 'messaging'],
  auth: ['production', 'messaging', 'upload', 'mail'],
  production: ['upload'],
  messaging: ['production'],
  upload: ['production'],
};

export function urlOf({ ports, settings }: Wiring, name: string): string {
  const onSiteHost = ['gateway', 'metrics'].includes(name) && !['0.0.0.0', '::'].includes(settings.host);
  const host = onSiteHost ? settings.host : LOOPBACK;
  return `http://${host.includes(':') ? `[${host}]` : host}:${ports[name]}`;
}

function settingsFor(names: readonly string[], suffix: string, value: (name: string) => string): NodeJS.ProcessEnv {
  return Object.fromEntries(names.map((name) => [`${name.toUpperCase()}_${suffix}`, value(name)]));
}

function ownSettings(name: string, wiring: Wiring): NodeJS.ProcessEnv | undefined {
  const { settings, servers, secrets, ports } = wiring;
  const REMOTES = remoteNames.map((remote) => `${remote}=${urlOf(wiring, `mfe-${remote}`)}`).join();
  return {
    gateway: {
      ...settingsFor([...serviceNames, 'shell'], 'URL', (target) => urlOf(wiring, target)),
      HOST: settings.host,
      METRICS_PORT: String(ports.metrics),
      REMOTES,
    },
    shell: { REMOTES, GATEWAY_URL: urlOf(wiring, 'gateway') },
    auth: { JWT_PRIVATE_KEY: secrets.keyPair('jwt').privateKey, SEAL_PUBLIC_KEY: secrets.keyPair('seal').publicKey },
    upload: { S3_URL: servers.S3_URL },
    mail: {
      SMTP_URL: servers.SMTP_URL,
      MAIL_FROM: settings.env.MAIL_FROM ?? 'Filmhold <noreply@filmhold.localhost>',
      CONTACT_EMAIL: settings.env.CONTACT_EMAIL ?? 'kontakt@filmhold.localhost',
      SEAL_PRIVATE_KEY: secrets.keyPair('seal').privateKey,
    },
  }[name];
}

export function sliceEnvironment({ name, kind }: Slice, wiring: Wiring): NodeJS.ProcessEnv {
  const { settings, servers, secrets, ports } = wiring;
  const credential = (service: string): string => secrets.token(`${service}-credential`);
  const asked = asks[name] ?? [];
  return {
    ...settings.env,
    PORT: String(ports[name]),
    HOST: LOOPBACK,
    PUBLIC_URL: settings.publicUrl,
    ...(kind !== 'front-end' && { AMQP_URL: servers.AMQP_URL, AMQP_PREFIX: settings.prefix }),
    ...(kind === 'service' && {
      MONGODB_URL: servers.MONGODB_URL,
      MONGODB_DATABASE: `${settings.prefix}_${name}`,
      JWT_PUBLIC_KEYS: secrets.keyPair('jwt').publicKey,
      ...settingsFor([name], 'CREDENTIAL', credential),
    }),
    ...settingsFor(asked, 'URL', (service) => urlOf(wiring, service)),
    ...settingsFor(asked, 'CREDENTIAL', credential),
    ...ownSettings(name, wiring),
  };
}
