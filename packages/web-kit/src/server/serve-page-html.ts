import type { Log } from '@filmhold/service-kit/process/log';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { nameRoute } from '@filmhold/service-kit/process/observe-requests';
import express, { Router } from 'express';
import { PAGE_HTML_PATH, type PageRequest, pageRequest } from '../page-html.ts';
import { MANIFEST_FILE, type RemoteManifest } from '../remote-manifest.ts';
import { importRenderer } from './front-end.ts';

type Renderers = Map<string, (page: PageRequest) => string>;

export async function servePageHtml(webFolder: string, log: Log): Promise<Router> {
  // A page whose code needs a browser as it loads must not keep the remote from serving its files.
  const renderers = await importRenderer<Renderers>(webFolder).catch((error: unknown) =>
    log.error({ err: error }, 'could not load the pages for rendering'),
  );
  const { routes } = JSON.parse(await readFile(join(webFolder, MANIFEST_FILE), 'utf8')) as RemoteManifest;

  return Router().post(PAGE_HTML_PATH, express.json({ limit: '4mb' }), (request, response) => {
    nameRoute(response, PAGE_HTML_PATH);
    const page = pageRequest.parse(request.body);
    const render = renderers?.get(page.route);
    // During a rollout, the shell may have its manifest from a replica with another build, whose styles would not fit.
    const isThisBuild = isDeepStrictEqual(page.files, routes.find(({ path }) => path === page.route)?.files);
    if (render && isThisBuild) response.type('html').end(render(page));
    else response.status(409).end();
  });
}
