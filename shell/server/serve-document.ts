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
  styleSheetTag,
  titleTag,
} from './head-tags.ts';
import { ownHead } from './own-pages.ts';
import { knownQuery, type ReadPageHead } from './read-page-head.ts';
import type { RenderBody } from './render-body.ts';
import { type PageRoute, type SiteParts, surveySite } from './survey-site.ts';
import { withBody } from './with-body.ts';

interface DocumentParts extends SiteParts {
  readHead: ReadPageHead;
  renderBody: RenderBody | undefined;
  publicUrl: string;
  hotReload: boolean;
}

export function serveDocument(parts: DocumentParts): RequestHandler {
  const { template, readHead, renderBody, publicUrl, hotReload } = parts;
  const headers = { 'Content-Security-Policy': contentSecurityPolicy(hotReload), 'Cache-Control': 'no-cache' };

  return async (request, response, next) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return next();
    const { html, routes, site, version } = await surveySite(parts);
    const { route, params = {} } = matchRoutes(routes, request.path)?.[0] ?? {};
    const query = knownQuery(route?.head?.query ?? [], request.url);
    const reply = route?.head && (await readHead(route.head, params, query));
    const head = route?.head ? reply?.page : ownHead(publicUrl, route?.path ?? '');
    const status = route ? (head === null ? 404 : 200) : site.incomplete ? 503 : 404;

    const files = route?.files ?? [];
    const url = `${request.path}?${query.toString()}`;
    const body =
      head && route?.remoteUrl
        ? await renderBody?.(route.remoteUrl, { route: route.path, url, files, firstData: head.firstData }, site)
        : undefined;

    const pictureSizes = route?.head?.pictureSizes;
    // The data comes last, so that the browser has started every download while it is still arriving.
    const tags = [
      ...identify(status, route, head),
      ...[...template.files, ...files].map((file) =>
        (body && file.endsWith('.css') ? styleSheetTag : preloadTag)(file),
      ),
      head?.mainImageId && pictureSizes ? picturePreloadTag(head.mainImageId, pictureSizes) : '',
      jsonBlock(SITE_BLOCK_ID, site),
      ...(head ? dataBlocks(head) : []),
    ];
    const withHead = html.replace('</head>', () => `${tags.join('')}</head>`);
    const document = body ? withBody(withHead, body) : withHead;

    // A public page that lacks its head or its body must not be cached.
    if (body || !route?.head) response.set(pageHeaders.siteVersion, version);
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
