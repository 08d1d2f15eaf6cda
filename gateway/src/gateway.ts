import { addGauge } from '@filmhold/service-kit/events/event-metrics';
import { handleErrors } from '@filmhold/service-kit/http/handle-errors';
import { createAsk } from '@filmhold/service-kit/peers';
import { createProcess, type Running } from '@filmhold/service-kit/process';
import type { Listener } from '@filmhold/service-kit/process/observe-requests';
import { type Environment, readSettings } from '@filmhold/service-kit/settings';
import express from 'express';
import { refuseForeignOrigins } from './guards/refuse-foreign-origins.ts';
import { refuseOddPaths } from './guards/refuse-odd-paths.ts';
import { securityHeaders } from './guards/security-headers.ts';
import { hearEvents } from './live/hear-events.ts';
import { openStream } from './live/open-stream.ts';
import { createStreams } from './live/streams.ts';
import { routeToFrontEnds } from './routing/route-to-front-ends.ts';
import { routeToServices } from './routing/route-to-services.ts';
import { currentUser } from './sessions/current-user.ts';
import { createSessions } from './sessions/sessions.ts';
import { gatewaySettings } from './settings.ts';
import { createSharedReplies } from './shared-replies/shared-replies.ts';

export async function startGateway(environment: Environment): Promise<Running> {
  const settings = readSettings(gatewaySettings, environment);
  const { log, metrics, onDrain, onStop, serve } = createProcess('gateway', settings);
  const ask = createAsk(settings);
  const sessions = createSessions(ask, settings.PUBLIC_URL);
  const sharedReplies = createSharedReplies(settings, ask, log);
  const frontEnds = routeToFrontEnds(settings, log);

  const streams = createStreams();
  addGauge(metrics, 'filmhold_open_streams', 'Open streams of /api/events', async () => streams.count());
  onDrain(streams.endAll);
  onStop(await hearEvents(settings, streams, log));

  const app = express().disable('x-powered-by').enable('case sensitive routing');
  app.use(refuseOddPaths, refuseForeignOrigins(settings));
  app.get('/api/currentuser', currentUser(sessions, ask));
  app.get('/api/events', openStream(settings, sessions, streams));
  app.use(routeToServices(settings, sessions, sharedReplies.noteWrite, log));
  app.use(frontEnds.route);
  app.use(handleErrors(log));

  const secure = securityHeaders(settings);
  const listener: Listener = (request, response) =>
    secure(request, response, () => sharedReplies.serve(request, response) || app(request, response));

  const running = await serve(listener, { metricsPort: settings.METRICS_PORT, beginsTraces: true });
  if (settings.HOT_RELOAD) running.server.on('upgrade', frontEnds.upgrade);
  return running;
}
