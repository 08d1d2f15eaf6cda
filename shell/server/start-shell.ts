import type { Running } from '@filmhold/service-kit/process';
import { type Environment, namedUrls, readSettings } from '@filmhold/service-kit/settings';
import { frontEndSettings, startFrontEnd } from '@filmhold/web-kit/server/front-end.ts';
import * as z from 'zod';
import { watchRemote } from './remote-watch.ts';
import { serveDocument } from './serve-document.ts';
import { builtTemplate, hotTemplate } from './template.ts';

const shellSettings = {
  ...frontEndSettings,
  REMOTES: namedUrls,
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
      serveDocument({
        template: vite ? hotTemplate(vite) : await builtTemplate(webFolder),
        remotes: Object.entries(settings.REMOTES).map(([name, url]) => watchRemote(name, url, log)),
        socialUrl: settings.SOCIAL_URL,
        hotReload: settings.HOT_RELOAD,
      }),
  });
}
