import { runProcess, type Running } from '@filmhold/service-kit/process';
import { type Environment, readSettings } from '@filmhold/service-kit/settings';
import { Router } from 'express';
import { MANIFEST_FILE, remoteBase } from '../remote-manifest.ts';
import { frontEndSettings, startFrontEnd } from './front-end.ts';
import { servePageHtml } from './serve-page-html.ts';

export function startRemote(name: string, serverFolder: string, environment?: Environment): Promise<Running> {
  const base = remoteBase(name);
  return startFrontEnd({
    name: `mfe-${name}`,
    base,
    serverFolder,
    settings: readSettings(frontEndSettings, environment),
    async routes({ webFolder, vite, log }) {
      const router = Router().get(base + MANIFEST_FILE, (_request, response) => {
        response.sendFile(MANIFEST_FILE, { root: webFolder });
      });
      return vite ? router : router.use(await servePageHtml(webFolder, log));
    },
  });
}

/** The whole of a remote's `server/main.ts`. */
export function serveRemote(name: string, serverFolder: string): Promise<void> {
  return runProcess(() => startRemote(name, serverFolder));
}
