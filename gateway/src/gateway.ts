import { handleErrors } from '@filmhold/service-kit/http/handle-errors';
import { createAsk } from '@filmhold/service-kit/peers';
import { createProcess, type Running } from '@filmhold/service-kit/process';
import { type Environment, readSettings } from '@filmhold/service-kit/settings';
import express from 'express';
import { refuseForeignOrigins } from './guards/refuse-foreign-origins.ts';
import { refuseOddPaths } from './guards/refuse-odd-paths.ts';
import { securityHeaders } from './guards/security-headers.ts';
import { routeToFrontEnds } from './routing/route-to-front-ends.ts';
import { routeToServices } from './routing/route-to-services.ts';
import { currentUser } from './sessions/current-user.ts';
import { createSessions } from './sessions/sessions.ts';
import { gatewaySettings } from './settings.ts';

export async function startGateway(environment: Environment): Promise<Running> {
  const settings = readSettings(gatewaySettings, environment);
  const { log, serve } = createProcess('gateway', settings);
  const ask = createAsk(settings);
  const sessions = createSessions(ask);
  const frontEnds = routeToFrontEnds(settings, log);

  const app = express().disable('x-powered-by').enable('case sensitive routing');
  app.use(securityHeaders(settings), refuseOddPaths, refuseForeignOrigins(settings));
  app.get('/api/currentuser', currentUser(sessions, ask));
  app.use(routeToServices(settings, sessions, log));
  app.use(frontEnds.route);
  app.use(handleErrors(log));

  const running = await serve(app, { metricsPort: settings.METRICS_PORT, beginsTraces: true });
  if (settings.HOT_RELOAD) running.server.on('upgrade', frontEnds.upgrade);
  return running;
}
