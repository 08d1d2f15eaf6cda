import type { Server, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { SERVICE_MANIFEST_PATH, type ServiceManifest } from '@filmhold/contracts/gateway/service-manifest';
import { collectDefaultMetrics, Registry } from 'prom-client';
import { sendJson } from './http/send.ts';
import { closeServer, listenOn, urlOf } from './process/http-server.ts';
import { createLog, type Log } from './process/log.ts';
import { type Listener, observeRequests, pathOf } from './process/observe-requests.ts';
import { type ProcessSettings, SettingsError } from './settings.ts';

export interface Running {
  url: string;
  server: Server;
  stop: () => Promise<void>;
}

export interface ServeOptions {
  isReady?: () => boolean | Promise<boolean>;
  /** Moves /metrics to a port of its own, for a process that faces the public. */
  metricsPort?: number;
  /** Begins a trace for each request, whatever trace the caller names. Other processes only continue one. */
  beginsTraces?: boolean;
  /** Served beside the probes, since the gateways poll it. */
  manifest?: ServiceManifest;
}

type Hook = () => unknown;

export interface Process {
  log: Log;
  metrics: Registry;
  /** Runs before the server closes: for ending streams that would hold it open. */
  onDrain: (hook: Hook) => void;
  /** Runs after the last request, the hook added last first. */
  onStop: (hook: Hook) => void;
  /** Serves `listener` (an Express app is one), with /healthz, /readyz and /metrics. */
  serve: (listener: Listener, options?: ServeOptions) => Promise<Running>;
}

function replyText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' }).end(text);
}

/** What every process shares: JSON logs, metrics, health and a graceful stop. */
export function createProcess(name: string, settings: ProcessSettings): Process {
  const log = createLog(name, settings.LOG_LEVEL);
  const metrics = new Registry();
  metrics.setDefaultLabels({ slice: name });
  collectDefaultMetrics({ register: metrics, eventLoopMonitoringPrecision: 200 });
  const drainHooks: Hook[] = [];
  const stopHooks: Hook[] = [];

  function replyMetrics(response: ServerResponse): void {
    metrics.metrics().then(
      (text) => replyText(response, 200, text),
      () => replyText(response, 503, 'unavailable'),
    );
  }

  async function serve(listener: Listener, options: ServeOptions = {}): Promise<Running> {
    const { isReady = () => true, metricsPort, beginsTraces, manifest } = options;
    if (settings.OTEL_EXPORTER_OTLP_ENDPOINT) {
      const { exportTraces } = await import('./tracing/export-traces.ts');
      stopHooks.unshift(exportTraces(name, settings));
    }
    let stopping: Promise<void> | undefined;
    const observed = observeRequests(log, metrics, listener, beginsTraces);

    async function replyReadiness(response: ServerResponse): Promise<void> {
      const ready = !stopping && (await Promise.try(isReady).catch(() => false));
      replyText(response, ready ? 200 : 503, ready ? 'ready' : 'not ready');
    }

    const dispatch: Listener = (request, response) => {
      // Moves keep-alive clients to another replica before this one closes.
      if (stopping) response.setHeader('connection', 'close');
      const path = pathOf(request);
      if (path === '/healthz') replyText(response, 200, 'ok');
      else if (path === '/readyz') void replyReadiness(response);
      else if (path === '/metrics' && metricsPort === undefined) replyMetrics(response);
      else if (path === SERVICE_MANIFEST_PATH && manifest) sendJson(response, 200, manifest);
      else observed(request, response);
    };

    const server = await listenOn(dispatch, settings.PORT, settings.HOST);
    const servers = [server];
    if (metricsPort !== undefined) {
      servers.push(await listenOn((_, response) => replyMetrics(response), metricsPort, settings.HOST));
    }
    log.info({ url: urlOf(server) }, 'listening');

    async function stop(): Promise<void> {
      await sleep(settings.DRAIN_SECONDS * 1000);
      for (const hook of drainHooks) await hook();
      await Promise.all(servers.map(closeServer));
      for (const hook of stopHooks.toReversed()) await hook();
      log.info('stopped');
    }
    return { url: urlOf(server), server, stop: () => (stopping ??= stop()) };
  }

  return { log, metrics, serve, onDrain: (hook) => drainHooks.push(hook), onStop: (hook) => stopHooks.push(hook) };
}

const STOP_DEADLINE_MS = 25_000;

/** For a fault that only an operator can mend. The code is `EX_CONFIG`, which says that a restart will not help. */
export function exitWith({ message }: Error): never {
  console.error(message);
  process.exit(78);
}

/** The body of a `main.ts`: starts, stops on a signal, and turns bad settings into one plain line. */
export async function runProcess(start: () => Promise<Pick<Running, 'stop'>>): Promise<void> {
  try {
    const { stop } = await start();
    for (const signal of ['SIGTERM', 'SIGINT']) {
      process.on(signal, () => {
        setTimeout(() => process.exit(1), STOP_DEADLINE_MS);
        void stop().then(() => process.exit(0));
      });
    }
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    exitWith(error);
  }
}
