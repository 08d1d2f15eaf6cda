import type { IncomingMessage, ServerResponse } from 'node:http';
import { errorHandler, httpRefusalFor, sendError } from '@filmhold/service-kit/http/error-handler';
import { createAskByShape } from '@filmhold/service-kit/peers';
import { createProcess, type Running } from '@filmhold/service-kit/process';
import { addGauge } from '@filmhold/service-kit/process/gauge';
import { type Listener, pathOf } from '@filmhold/service-kit/process/observe-requests';
import type { Environment } from '@filmhold/service-kit/settings';
import express from 'express';
import { createCachedReads } from './cache/cached-reads.ts';
import { openDirectory } from './directory/directory.ts';
import { redirectToHttps } from './guards/redirect-to-https.ts';
import { refuseForeignOrigins } from './guards/refuse-foreign-origins.ts';
import { refuseOddPaths } from './guards/refuse-odd-paths.ts';
import { securityHeaders } from './guards/security-headers.ts';
import { hearEvents } from './live/hear-events.ts';
import { openStream } from './live/open-stream.ts';
import { createStreams } from './live/streams.ts';
import { routeToFrontEnds } from './routing/route-to-front-ends.ts';
import { routeToServices } from './routing/route-to-services.ts';
import { currentUser } from './sessions/current-user.ts';
import { logOut } from './sessions/log-out.ts';
import { createSessions } from './sessions/sessions.ts';
import { readGatewaySettings } from './settings.ts';

const OWN_CALLS = /^\/api\/(?:currentuser|logout|events)\/?$/;

export async function startGateway(environment: Environment): Promise<Running> {
  const settings = readGatewaySettings(environment);
  const { log, metrics, onDrain, onStop, serve } = createProcess('gateway', settings);
  const directory = await openDirectory(settings.serviceUrls, log);
  onStop(directory.stop);
  const ask = createAskByShape(settings);
  const sessions = createSessions(ask, settings.PUBLIC_URL);
  const cachedReads = createCachedReads(settings, directory, ask, log);
  const frontEnds = routeToFrontEnds(settings, log);

  const streams = createStreams();
  addGauge(metrics, 'filmhold_open_streams', 'Open streams of /api/events', async () => streams.count());
  onDrain(streams.endAll);
  onStop(await hearEvents(settings, directory, streams, log));

  const app = express().disable('x-powered-by').enable('case sensitive routing');
  const services = routeToServices({ settings, directory, sessions, noteWrite: cachedReads.noteWrite, log });
  app.get('/api/currentuser', currentUser(sessions, directory, ask));
  app.post('/api/logout', logOut(settings, sessions, log));
  app.get('/api/events', openStream(settings, sessions, streams));
  // Another method on one of those paths is routed like any call.
  app.all(OWN_CALLS, services);
  app.use(frontEnds.route, errorHandler(log));

  const checkOrigin = refuseForeignOrigins(settings);
  /** Express makes a proxied call much dearer, so it only gets the gateway's own calls and the front ends' files. */
  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    refuseOddPaths(request);
    checkOrigin(request);
    if (OWN_CALLS.test(pathOf(request))) app(request, response);
    else await services(request, response, () => app(request, response));
  }

  const secure = securityHeaders(settings);
  const listener: Listener = (request, response) =>
    secure(request, response, () =>
      cachedReads.serve(request, response, () => {
        route(request, response).catch((error: unknown) => sendError(log, response, httpRefusalFor(error)));
      }),
    );

  const redirects = settings.REDIRECT_TO_HTTPS && settings.PUBLIC_URL.startsWith('https:');
  const running = await serve(redirects ? redirectToHttps(settings, listener) : listener, {
    metricsPort: settings.METRICS_PORT,
    beginsTraces: true,
  });
  if (settings.HOT_RELOAD) running.server.on('upgrade', frontEnds.upgrade);
  return running;
}
