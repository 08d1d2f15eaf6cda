import type { Running } from '@filmhold/service-kit/process';
import { retentionSettings } from '@filmhold/service-kit/retention';
import { type Environment, httpUrl, namedUrls, readSettings } from '@filmhold/service-kit/settings';
import { frontEndSettings, startFrontEnd } from '@filmhold/web-kit/server/front-end.ts';
import compression from 'compression';
import { Router } from 'express';
import * as z from 'zod';
import { createHeadReader } from './read-page-head.ts';
import { watchRemote } from './remote-watch.ts';
import { serveDocument } from './serve-document.ts';
import { builtTemplate, hotTemplate } from './template.ts';

const shellSettings = {
  ...frontEndSettings,
  ...retentionSettings,
  OPERATOR_NAME: z.string().trim().optional(),
  OPERATOR_CONTACT: z.string().trim().optional(),
  REMOTES: namedUrls,
  GATEWAY_URL: httpUrl,
  PAGE_HEAD_TIMEOUT_MS: z.coerce.number().int().min(1).default(1500),
  SOCIAL_URL: z.url({ protocol: /^https?$/ }).default('https://www.facebook.com/search/top?q=filmhold'),
};

export function startShell(serverFolder: string, environment?: Environment): Promise<Running> {
  const settings = readSettings(shellSettings, environment);
  return startFrontEnd({
    name: 'shell',
    base: '/',
    serverFolder,
    settings,
    routes: async ({ webFolder, vite, log }) =>
      Router().use(
        compression(),
        serveDocument({
          template: vite ? hotTemplate(vite) : await builtTemplate(webFolder),
          remotes: Object.entries(settings.REMOTES).map(([name, url]) => watchRemote(name, url, log)),
          readHead: createHeadReader(settings.GATEWAY_URL, settings.PAGE_HEAD_TIMEOUT_MS, log),
          publicUrl: settings.PUBLIC_URL,
          facts: {
            socialUrl: settings.SOCIAL_URL,
            operator: { name: settings.OPERATOR_NAME, contact: settings.OPERATOR_CONTACT },
            retention: {
              applicationMonths: settings.APPLICATION_RETENTION_MONTHS,
              unverifiedAccountDays: settings.UNVERIFIED_ACCOUNT_DAYS,
              unusedUploadHours: settings.UNUSED_UPLOAD_HOURS,
            },
          },
          hotReload: settings.HOT_RELOAD,
        }),
      ),
  });
}
