import { join } from 'node:path';
import { SITE_VERSION_PATH } from '@filmhold/contracts/gateway/page-cache';
import type { Running } from '@filmhold/service-kit/process';
import { retentionSettings } from '@filmhold/service-kit/retention';
import { type Environment, httpUrl, namedUrls, readSettings } from '@filmhold/service-kit/settings';
import { frontEndSettings, startFrontEnd } from '@filmhold/web-kit/server/front-end.ts';
import compression from 'compression';
import express, { Router } from 'express';
import * as z from 'zod';
import { ROUTE_FILES_PATH } from '../src/site.ts';
import { createHeadReader } from './read-page-head.ts';
import { watchRemote } from './remote-watch.ts';
import { createBodyRenderer } from './render-body.ts';
import { SECURITY_TXT_PATH, serveSecurityTxt } from './security-txt.ts';
import { serveDocument } from './serve-document.ts';
import { serveRouteFiles, serveSiteVersion, type SiteParts } from './survey-site.ts';
import { builtTemplate, hotTemplate } from './template.ts';

const shellSettings = {
  ...frontEndSettings,
  ...retentionSettings,
  OPERATOR_NAME: z.string().trim().optional(),
  OPERATOR_CONTACT: z.string().trim().optional(),
  REMOTES: namedUrls,
  GATEWAY_URL: httpUrl,
  PAGE_HEAD_TIMEOUT_MS: z.coerce.number().int().min(1).default(1500),
  PAGE_RENDER_TIMEOUT_MS: z.coerce.number().int().min(0).default(1000),
  SOCIAL_URL: z.url({ protocol: /^https?$/ }).default('https://www.facebook.com/search/top?q=filmhold'),
};

export function startShell(serverFolder: string, environment?: Environment): Promise<Running> {
  const settings = readSettings(shellSettings, environment);
  return startFrontEnd({
    name: 'shell',
    base: '/',
    serverFolder,
    settings,
    async routes({ webFolder, vite, log }) {
      const parts: SiteParts = {
        template: vite ? hotTemplate(vite) : await builtTemplate(webFolder),
        remotes: Object.entries(settings.REMOTES).map(([name, url]) => watchRemote(name, url, log)),
        facts: {
          socialUrl: settings.SOCIAL_URL,
          operator: { name: settings.OPERATOR_NAME, contact: settings.OPERATOR_CONTACT },
          retention: {
            applicationMonths: settings.APPLICATION_RETENTION_MONTHS,
            unverifiedAccountDays: settings.UNVERIFIED_ACCOUNT_DAYS,
            unusedUploadHours: settings.UNUSED_UPLOAD_HOURS,
          },
        },
      };
      const readHead = createHeadReader(settings.GATEWAY_URL, settings.PAGE_HEAD_TIMEOUT_MS, log);
      const rendersPages = !vite && settings.PAGE_RENDER_TIMEOUT_MS > 0;
      const documents = serveDocument({
        ...parts,
        readHead,
        renderBody: rendersPages
          ? await createBodyRenderer(webFolder, settings.PAGE_RENDER_TIMEOUT_MS, log)
          : undefined,
        publicUrl: settings.PUBLIC_URL,
        hotReload: settings.HOT_RELOAD,
      });
      // A home screen knows its app by these addresses, so they are not hashed.
      const appFiles = express.static(join(webFolder, 'app'), { maxAge: '1d', index: false, redirect: false });
      return Router()
        .get(SITE_VERSION_PATH, serveSiteVersion(parts))
        .get(SECURITY_TXT_PATH, serveSecurityTxt(settings.PUBLIC_URL, settings.OPERATOR_CONTACT))
        .use('/app', appFiles)
        .use(compression())
        .get(ROUTE_FILES_PATH, serveRouteFiles(parts))
        .use(documents);
    },
  });
}
