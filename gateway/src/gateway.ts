import { errorHandler } from '@filmhold/service-kit/http/error-handler';
import { createAskByShape } from '@filmhold/service-kit/peers';
import { createProcess, type Running } from '@filmhold/service-kit/process';
import { addGauge } from '@filmhold/service-kit/process/gauge';
import type { Listener } from '@filmhold/service-kit/process/observe-requests';
import type { Environment } from '@filmhold/service-kit/settings';
import express from 'express';
import { createCachedReads } from './cache/cached-reads.ts';
import { openDirectory } from './directory/directory.ts';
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
  app.use(refuseOddPaths, refuseForeignOrigins(settings));
  app.get('/api/currentuser', currentUser(sessions, directory, ask));
  app.post('/api/logout', logOut(settings, sessions, log));
  app.get('/api/events', openStream(settings, sessions, streams));
  app.use(routeToServices({ settings, directory, sessions, noteWrite: cachedReads.noteWrite, log }));
  app.use(frontEnds.route);
  app.use(errorHandler(log));

  const secure = securityHeaders(settings);
  const listener: Listener = (request, response) =>
    secure(request, response, () => cachedReads.serve(request, response, () => app(request, response)));

  const running = await serve(listener, { metricsPort: settings.METRICS_PORT, beginsTraces: true });
  if (settings.HOT_RELOAD) running.server.on('upgrade', frontEnds.upgrade);
  return running;
}
