import { nameRoute } from '@filmhold/service-kit/process/observe-requests';
import type { RequestHandler } from 'express';
import { matchRoutes } from 'react-router-dom';
import { type Site, SITE_BLOCK_ID } from '../src/site.ts';
import { contentSecurityPolicy } from './content-security-policy.ts';
import { jsonBlock, preloadTag, titleTag } from './head-tags.ts';
import type { RemoteState } from './remote-watch.ts';
import type { Template } from './template.ts';

interface DocumentParts {
  template: Template;
  remotes: (() => Promise<RemoteState>)[];
  /** What the settings decide. */
  facts: Omit<Site, 'remotes' | 'incomplete'>;
  hotReload: boolean;
}

export function serveDocument({ template, remotes, facts, hotReload }: DocumentParts): RequestHandler {
  const headers = { 'Content-Security-Policy': contentSecurityPolicy(hotReload), 'Cache-Control': 'no-cache' };

  return async (request, response, next) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return next();
    const states = await Promise.all(remotes.map((read) => read()));
    const site = describeSite(states, facts);
    const route = matchRoutes([...template.routes, ...states.flatMap(routesOf)], request.path)?.[0]?.route;
    const status = route ? 200 : site.incomplete ? 503 : 404;

    const head = [
      titleTag(status === 404 ? 'Siden findes ikke · Filmhold' : 'Filmhold'),
      ...[...template.files, ...(route?.files ?? [])].map(preloadTag),
      jsonBlock(SITE_BLOCK_ID, site),
    ].join('');
    const html = (await template.html()).replace('</head>', () => `${head}</head>`);

    nameRoute(response, route?.path ?? 'unknown page');
    response.status(status).set(headers).type('html').send(html);
  };
}

/** Preloads to a hung remote would take all six connections of HTTP/1.1, so a silent remote gets none. */
function routesOf({ manifest, answering }: RemoteState): Template['routes'] {
  return manifest?.routes.map(({ path, files }) => ({ path, files: answering ? files : [] })) ?? [];
}

function describeSite(states: RemoteState[], facts: DocumentParts['facts']): Site {
  const remotes = states.flatMap(({ name, manifest }) =>
    manifest
      ? { name, entry: manifest.entry, routes: manifest.routes.map(({ path, module }) => ({ path, module })) }
      : [],
  );
  return { remotes, incomplete: remotes.length < states.length, ...facts };
}
