import { SITE_BLOCK_ID } from '@filmhold/contracts/browser';
import type { PageHead } from '@filmhold/contracts/calls/page-heads';
import { nameRoute } from '@filmhold/service-kit/process/observe-requests';
import type { HeadSource } from '@filmhold/web-kit/remote-manifest.ts';
import type { RequestHandler } from 'express';
import { matchRoutes } from 'react-router-dom';
import type { Site } from '../src/site.ts';
import { contentSecurityPolicy } from './content-security-policy.ts';
import {
  dataBlocks,
  describingTags,
  jsonBlock,
  NO_INDEX,
  picturePreloadTag,
  preloadTag,
  titleTag,
} from './head-tags.ts';
import { navigationOf } from './navigation.ts';
import { ownHead } from './own-pages.ts';
import type { ReadPageHead } from './read-page-head.ts';
import type { RemoteState } from './remote-watch.ts';
import type { Template } from './template.ts';

interface DocumentParts {
  template: Template;
  remotes: (() => Promise<RemoteState>)[];
  readHead: ReadPageHead;
  publicUrl: string;
  /** What the settings decide. */
  facts: Omit<Site, 'remotes' | 'incomplete' | 'files' | 'navigation'>;
  hotReload: boolean;
}

interface PageRoute {
  path: string;
  files: string[];
  head?: HeadSource;
}

export function serveDocument(parts: DocumentParts): RequestHandler {
  const { template, remotes, readHead, publicUrl, facts, hotReload } = parts;
  const headers = { 'Content-Security-Policy': contentSecurityPolicy(hotReload), 'Cache-Control': 'no-cache' };

  return async (request, response, next) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return next();
    const states = await Promise.all(remotes.map((read) => read()));
    const routes: PageRoute[] = [...template.routes, ...states.flatMap(routesOf)];
    const site = describeSite(states, routes, facts);
    const { route, params = {} } = matchRoutes(routes, request.path)?.[0] ?? {};
    const head = route?.head ? await readHead(route.head, params, request.url) : ownHead(publicUrl, route?.path ?? '');
    const status = route ? (head === null ? 404 : 200) : site.incomplete ? 503 : 404;

    const pictureSizes = route?.head?.pictureSizes;
    // The data comes last, so that the browser has started every download while it is still arriving.
    const tags = [
      ...identify(status, route, head),
      ...[...template.files, ...(route?.files ?? [])].map(preloadTag),
      head?.mainImageId && pictureSizes ? picturePreloadTag(head.mainImageId, pictureSizes) : '',
      jsonBlock(SITE_BLOCK_ID, site),
      ...(head ? dataBlocks(head) : []),
    ];
    const html = (await template.html()).replace('</head>', () => `${tags.join('')}</head>`);

    nameRoute(response, route?.path ?? 'unknown page');
    response.status(status).set(headers).type('html').send(html);
  };
}

/** A route that names no head is private. One whose head could not be read must not be taken for that. */
function identify(status: number, route: PageRoute | undefined, head: PageHead | null | undefined): string[] {
  if (head) return describingTags(head);
  if (status === 404) return [titleTag('Siden findes ikke'), NO_INDEX];
  return [titleTag(), route && !route.head ? NO_INDEX : ''];
}

/** Preloads to a hung remote would take all six connections of HTTP/1.1, so a silent remote gets none. */
function routesOf({ manifest, answering }: RemoteState): PageRoute[] {
  return manifest?.routes.map(({ path, files, head }) => ({ path, head, files: answering ? files : [] })) ?? [];
}

function describeSite(states: RemoteState[], routes: PageRoute[], facts: DocumentParts['facts']): Site {
  const remotes = states.flatMap(({ name, manifest }) =>
    manifest
      ? { name, entry: manifest.entry, routes: manifest.routes.map(({ path, module }) => ({ path, module })) }
      : [],
  );
  const files = Object.fromEntries(routes.map((route) => [route.path, route.files]));
  return { remotes, files, incomplete: remotes.length < states.length, navigation: navigationOf(states), ...facts };
}
