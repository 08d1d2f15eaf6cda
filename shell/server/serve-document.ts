import type { PageHead } from '@filmhold/contracts/common/page-head';
import { pageHeaders } from '@filmhold/contracts/gateway/page-cache';
import { nameRoute } from '@filmhold/service-kit/process/observe-requests';
import { SITE_BLOCK_ID } from '@filmhold/web-kit/shell-signals.ts';
import type { RequestHandler } from 'express';
import { matchRoutes } from 'react-router-dom';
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
import { ownHead } from './own-pages.ts';
import type { ReadPageHead } from './read-page-head.ts';
import { type PageRoute, type SiteParts, surveySite } from './survey-site.ts';

interface DocumentParts extends SiteParts {
  readHead: ReadPageHead;
  publicUrl: string;
  hotReload: boolean;
}

const MANIFEST_MAX_AGE_MS = 1000;

export function serveDocument(parts: DocumentParts): RequestHandler {
  const { template, readHead, publicUrl, hotReload } = parts;
  const headers = { 'Content-Security-Policy': contentSecurityPolicy(hotReload), 'Cache-Control': 'no-cache' };

  return async (request, response, next) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return next();
    const { html, routes, site, version } = await surveySite(parts, MANIFEST_MAX_AGE_MS);
    const { route, params = {} } = matchRoutes(routes, request.path)?.[0] ?? {};
    const reply = route?.head && (await readHead(route.head, params, request.url));
    const head = route?.head ? reply?.page : ownHead(publicUrl, route?.path ?? '');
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
    const document = html.replace('</head>', () => `${tags.join('')}</head>`);

    // A document that lacks its head must not be cached.
    if (reply || !route?.head) response.set(pageHeaders.siteVersion, version);
    if (reply) response.set({ [pageHeaders.headUrl]: reply.url, [pageHeaders.headDigest]: reply.digest });
    nameRoute(response, route?.path ?? 'unknown page');
    response.status(status).set(headers).type('html').send(document);
  };
}

/** A route that names no head is private. One whose head could not be read must not be taken for that. */
function identify(status: number, route: PageRoute | undefined, head: PageHead | null | undefined): string[] {
  if (head) return describingTags(head);
  if (status === 404) return [titleTag('Siden findes ikke'), NO_INDEX];
  return [titleTag(), route && !route.head ? NO_INDEX : ''];
}
