import { pageHeaders, SITE_VERSION_PATH, type SiteVersion } from '@filmhold/contracts/gateway/page-cache';
import { digest } from '@filmhold/service-kit/digest';
import { nameRoute } from '@filmhold/service-kit/process/observe-requests';
import type { HeadSource } from '@filmhold/web-kit/remote-manifest.ts';
import type { RequestHandler } from 'express';
import { ROUTE_FILES_PATH, type RouteFiles, type Site } from '../src/site.ts';
import { navigationOf } from './navigation.ts';
import type { RemoteState, RemoteWatch } from './remote-watch.ts';
import type { Template } from './template.ts';

export interface SiteParts {
  template: Template;
  remotes: RemoteWatch[];
  /** What the settings decide. */
  facts: Omit<Site, 'remotes' | 'incomplete' | 'navigation'>;
}

export interface PageRoute {
  path: string;
  files: string[];
  head?: HeadSource;
  /** The address of the remote that owns the route, while that remote answers. */
  remoteUrl?: string;
}

/** All that a document is made from, but for its head. */
export interface Survey extends SiteVersion {
  html: string;
  routes: PageRoute[];
  site: Site;
}

/** Preloads to a hung remote would take all six connections of HTTP/1.1, so a silent remote gets none. */
function routesOf({ url, manifest, answering }: RemoteState): PageRoute[] {
  return (manifest?.routes ?? []).map(({ path, files, head }) =>
    answering ? { path, head, files, remoteUrl: url } : { path, head, files: [] },
  );
}

function describeSite(states: RemoteState[], facts: SiteParts['facts']): Site {
  const remotes = states.flatMap(({ name, manifest }) =>
    manifest
      ? { name, entry: manifest.entry, routes: manifest.routes.map(({ path, module }) => ({ path, module })) }
      : [],
  );
  return { remotes, incomplete: remotes.length < states.length, navigation: navigationOf(states), ...facts };
}

const MANIFEST_MAX_AGE_MS = 1000;

export async function surveySite(
  { template, remotes, facts }: SiteParts,
  maxAgeMs = MANIFEST_MAX_AGE_MS,
): Promise<Survey> {
  const states = await Promise.all(remotes.map((read) => read(maxAgeMs)));
  const routes: PageRoute[] = [...template.routes, ...states.flatMap(routesOf)];
  const [html, site] = [await template.html(), describeSite(states, facts)];
  const query = [...new Set(routes.flatMap(({ head }) => head?.query ?? []))];
  return { html, routes, site, query, version: digest(html, JSON.stringify([routes, site])) };
}

/** The gateway trusts the answer for a second, so the manifests are read anew: a release still shows within that second. */
export function serveSiteVersion(parts: SiteParts): RequestHandler {
  return async (_request, response) => {
    const { version, query } = await surveySite(parts, 0);
    nameRoute(response, SITE_VERSION_PATH);
    response.json({ version, query } satisfies SiteVersion);
  };
}

/** The list changes only with the site's version, so the gateway may cache it as it does a document. */
export function serveRouteFiles(parts: SiteParts): RequestHandler {
  return async (_request, response) => {
    const { routes, version } = await surveySite(parts);
    nameRoute(response, ROUTE_FILES_PATH);
    response.set({ [pageHeaders.siteVersion]: version, 'Cache-Control': 'no-cache' });
    response.json(routes.map(({ path, files }) => ({ path, files })) satisfies RouteFiles);
  };
}
