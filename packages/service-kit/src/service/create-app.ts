import { splitCallName } from '@filmhold/contracts/common/call-address';
import { internalAddress } from '@filmhold/contracts/common/internal-call';
import express, { type Express } from 'express';
import { entryOf } from '../contract.ts';
import { BUDGETS, createBodyBudget } from '../http/bytes-in-flight.ts';
import { handleErrors } from '../http/handle-errors.ts';
import { serveCall } from '../http/serve-call.ts';
import { serveInternalCall } from '../http/serve-internal-call.ts';
import { notFound, unavailable } from '../refusal.ts';
import type { Assembled } from './assemble.ts';
import { BACKUP_PATH, serveBackup } from './serve-backup.ts';

export function createApp<Deps>(assembled: Assembled<Deps>, isPrepared: () => boolean): Express {
  const { service, kit, deps, credential } = assembled;
  const app = express().disable('x-powered-by').disable('etag').enable('case sensitive routing');
  app.use((_request, _response, next) => next(isPrepared() ? undefined : unavailable()));

  const reserve = { json: createBodyBudget(BUDGETS.json), upload: createBodyBudget(BUDGETS.upload) };
  const context = { ...kit, credential, reserve };
  for (const [name, route] of Object.entries(service.routes)) {
    const { method, path } = splitCallName(name);
    const handler = serveCall(context, name, entryOf(service.contract.calls, name), (incoming) =>
      route(deps, incoming),
    );
    app[method.toLowerCase() as Lowercase<typeof method>](path, handler);
  }
  for (const [name, route] of Object.entries(service.internalRoutes)) {
    const call = entryOf(service.contract.internalCalls, name);
    app.post(
      internalAddress(name).path,
      serveInternalCall(name, call, credential, (request) => route(deps, request)),
    );
  }
  const { BACKUP_CREDENTIAL } = kit.settings;
  if (BACKUP_CREDENTIAL) app.post(`${BACKUP_PATH}/:step{/:time}`, serveBackup(assembled, BACKUP_CREDENTIAL));

  app.use((_request, _response, next) => next(notFound()));
  app.use(handleErrors(kit.log));
  return app;
}
