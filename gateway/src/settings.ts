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
  HOT_RELOAD: toggle,
};

export type Settings = SettingsOf<typeof gatewaySettings>;
