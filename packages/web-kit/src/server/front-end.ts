import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProcess, type Running } from '@filmhold/service-kit/process';
import type { Log } from '@filmhold/service-kit/process/log';
import { s3Url } from '@filmhold/service-kit/server-url';
import { processSettings, type SettingsOf, toggle } from '@filmhold/service-kit/settings';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import expressStaticGzip from 'express-static-gzip';
import type { ViteDevServer } from 'vite';
import { HTML_FOLDER, RENDERER_FILE } from '../page-html.ts';

export const frontEndSettings = {
  ...processSettings,
  HOT_RELOAD: toggle,
  ASSETS_S3_URL: s3Url.optional(),
};

export interface FrontEnd {
  name: string;
  /** The path that it is served under, with both slashes. */
  base: string;
  /** The folder of the running `main`: `server/` in the source, or `dist/server/` in a build. */
  serverFolder: string;
  settings: SettingsOf<typeof frontEndSettings>;
  /** Answers what is not a hashed file. Under hot reload there is `vite`, and no build in `webFolder`. */
  routes: (context: { webFolder: string; vite?: ViteDevServer; log: Log }) => RequestHandler | Promise<RequestHandler>;
}

/** What the front end's build for Node exports. Under hot reload there is no such build, and no page is sent as HTML. */
export async function importRenderer<Renderer>(webFolder: string): Promise<Renderer> {
  const file = pathToFileURL(join(webFolder, '..', HTML_FOLDER, RENDERER_FILE));
  return ((await import(file.href)) as { default: Renderer }).default;
}

export async function startFrontEnd({ name, base, serverFolder, settings, routes }: FrontEnd): Promise<Running> {
  const { serve, log, onDrain } = createProcess(name, settings);
  const webFolder = join(serverFolder, '../web');
  const app = express().disable('x-powered-by');
  let ready = false;
  app.use((_request, response, next) => (ready ? next() : replyUnavailable(response)));
  app.use(letWorkersImport);
  const running = await serve(app, { isReady: () => ready });

  const vite = settings.HOT_RELOAD ? await startVite(join(serverFolder, '..'), running) : undefined;
  if (vite) {
    onDrain(() => vite.close());
    app.use(vite.middlewares);
  } else {
    const assets = join(webFolder, 'assets');
    app.use(`${base}assets`, hashedFiles(assets));
    if (settings.ASSETS_S3_URL) {
      const { shareAssets } = await import('./share-assets.ts');
      app.use(`${base}assets`, await shareAssets(settings.ASSETS_S3_URL, name, assets, log));
    }
    app.use(`${base}assets`, notFound);
  }
  app.use(await routes({ webFolder, vite, log }), notFound, plainErrors(log));
  ready = true;
  return running;
}

async function startVite(root: string, { server }: Running): Promise<ViteDevServer> {
  const { createServer } = await import('vite');
  return createServer({
    root,
    appType: 'custom',
    clearScreen: false,
    server: { middlewareMode: true, ws: { server } },
  });
}

/** A worker obeys the policy that comes with its own script, not the page's. The gateway's would let it import nothing. */
const letWorkersImport: RequestHandler = (request, response, next) => {
  if (/\.m?js$/.test(request.path)) response.set('Content-Security-Policy', "default-src 'none'; script-src 'self'");
  next();
};

function hashedFiles(folder: string): RequestHandler {
  return expressStaticGzip(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: { immutable: true, maxAge: '1y', index: false, redirect: false },
  });
}

function replyPlainly(response: express.Response, status: number, text: string): void {
  response.removeHeader('Content-Encoding');
  // The file may exist in a moment, when a rollout has reached this replica.
  response.status(status).set('Cache-Control', 'no-store').type('text').send(text);
}

function replyUnavailable(response: express.Response): void {
  replyPlainly(response, 503, 'Filmhold svarer ikke lige nu. Prøv igen om lidt.');
}

const notFound: RequestHandler = (_request, response) => replyPlainly(response, 404, 'Filen findes ikke.');

function plainErrors(log: Log): ErrorRequestHandler {
  return (error: { status?: number }, _request, response, next) => {
    if (response.headersSent) return next(error);
    if (error.status && error.status < 500) return replyPlainly(response, error.status, 'Forespørgslen er ugyldig.');
    log.error({ err: error }, 'request failed');
    return replyUnavailable(response);
  };
}
