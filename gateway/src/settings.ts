import { brokerSettings } from '@filmhold/service-kit/events/broker';
import {
  credential,
  httpUrl,
  namedUrls,
  port,
  processSettings,
  type SettingsOf,
  toggle,
} from '@filmhold/service-kit/settings';
import * as z from 'zod';

export const gatewaySettings = {
  ...processSettings,
  ...brokerSettings,
  METRICS_PORT: port.default(9090),
  TRUSTED_PROXY_HOPS: z.coerce.number().int().min(0).default(0),
  AUTH_URL: httpUrl,
  PRODUCTION_URL: httpUrl,
  MESSAGING_URL: httpUrl,
  UPLOAD_URL: httpUrl,
  MAIL_URL: httpUrl,
  SHELL_URL: httpUrl,
  AUTH_CREDENTIAL: credential,
  PRODUCTION_CREDENTIAL: credential,
  MESSAGING_CREDENTIAL: credential,
  REMOTES: namedUrls,
  /** For public lists and pages. 0 turns the cache off. */
  REPLY_CACHE_MB: z.coerce.number().int().min(0).default(32),
  /** How often an open stream gets a keep-alive, and has its session checked. */
  HEARTBEAT_SECONDS: z.coerce.number().positive().max(3600).default(20),
  HOT_RELOAD: toggle,
};

export type Settings = SettingsOf<typeof gatewaySettings>;
