import { serviceNames } from '@filmhold/contracts/common/services';
import { fixedBadges } from '@filmhold/contracts/gateway/badges';
import { brokerSettings } from '@filmhold/service-kit/events/broker';
import { credentialSetting, urlSetting } from '@filmhold/service-kit/peers';
import {
  commaList,
  credential,
  type Environment,
  httpUrl,
  namedUrls,
  port,
  processSettings,
  readSettings,
  type SettingsOf,
  toggle,
} from '@filmhold/service-kit/settings';
import * as z from 'zod';

const serviceList = {
  SERVICES: commaList
    .transform((names) => (names.length > 0 ? names : [...serviceNames]))
    .refine((names) => names.includes('auth'), 'Expected auth among them'),
};

const fixedSettings = {
  ...processSettings,
  ...brokerSettings,
  METRICS_PORT: port.default(9090),
  TRUSTED_PROXY_HOPS: z.coerce.number().int().min(0).default(0),
  REDIRECT_TO_HTTPS: toggle,
  SHELL_URL: httpUrl,
  REMOTES: namedUrls,
  /** The default holds the lists and pages of 10,000 productions. 0 turns the cache off. */
  REPLY_CACHE_MB: z.coerce.number().int().min(0).default(96),
  /** How often an open stream gets a keep-alive, and has its session checked. */
  HEARTBEAT_SECONDS: z.coerce.number().positive().max(3600).default(20),
  HOT_RELOAD: toggle,
};

export type Settings = SettingsOf<typeof fixedSettings> & { serviceUrls: Record<string, string> };

/** A service that the gateway never asks has no credential to give it. */
function settingsOf(service: string): [string, z.ZodType][] {
  const isAsked = service === 'auth' || Object.values(fixedBadges).some((call) => call.startsWith(`${service}/`));
  return [
    [urlSetting(service), httpUrl],
    [credentialSetting(service), isAsked ? credential : credential.optional()],
  ];
}

export function readGatewaySettings(environment: Environment): Settings {
  const { SERVICES } = readSettings(serviceList, environment);
  const settings = readSettings({ ...Object.fromEntries(SERVICES.flatMap(settingsOf)), ...fixedSettings }, environment);
  const byName: Record<string, unknown> = settings;
  const urls = SERVICES.map((service) => [service, String(byName[urlSetting(service)])]);
  return { ...settings, serviceUrls: Object.fromEntries(urls) };
}
