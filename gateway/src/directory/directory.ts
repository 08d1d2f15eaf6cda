import {
  SERVICE_MANIFEST_PATH,
  type ServiceManifest,
  serviceManifest,
} from '@filmhold/contracts/gateway/service-manifest';
import { requestJson } from '@filmhold/service-kit/http/slice-client';
import type { Log } from '@filmhold/service-kit/process/log';
import { SECOND } from '@filmhold/service-kit/time';
import { type Routes, routesFrom } from './routes.ts';

const POLL_MS = 5 * SECOND;
const TIMEOUT_MS = SECOND;
const MIN_PAUSE_MS = SECOND;
const NOTHING: ServiceManifest = { prefixes: [], cached: {}, queries: {}, badges: {}, live: [] };

/** What the services say that they serve. The last good manifest of each outlives an outage. */
export interface Directory {
  routes: () => Routes;
  /** False while some service has never answered, so a path that no one claims may still exist. */
  isComplete: () => boolean;
  /** Reads the manifests again, but those that it already has at most once a second. It never rejects. */
  refresh: () => Promise<unknown>;
  stop: () => void;
}

export async function openDirectory(serviceUrls: Record<string, string>, log: Log): Promise<Directory> {
  const manifests = new Map(Object.keys(serviceUrls).map((service) => [service, NOTHING]));
  const unreached = new Set(manifests.keys());
  let routes = routesFrom(manifests);
  const readsUnderWay = new Map<string, Promise<unknown>>();
  let refreshedAt = Number.NEGATIVE_INFINITY;

  async function read(service: string, url: string): Promise<void> {
    try {
      const manifest = await requestJson(url, { path: SERVICE_MANIFEST_PATH, timeoutMs: TIMEOUT_MS });
      manifests.set(service, serviceManifest.parse(manifest));
      unreached.delete(service);
      routes = routesFrom(manifests);
    } catch (error) {
      log.debug({ service, err: error }, 'could not read a manifest');
    }
  }

  function refresh(): Promise<unknown> {
    const at = performance.now();
    const isDue = at - refreshedAt >= MIN_PAUSE_MS;
    if (isDue) refreshedAt = at;
    for (const [service, url] of Object.entries(serviceUrls)) {
      // A service that has only just started must get its first call, so the pause does not hold for it.
      if (readsUnderWay.has(service) || !(isDue || unreached.has(service))) continue;
      const reading = read(service, url).finally(() => readsUnderWay.delete(service));
      readsUnderWay.set(service, reading);
    }
    return Promise.all(readsUnderWay.values());
  }

  await refresh();
  const poll = setInterval(() => void refresh(), POLL_MS);
  return { routes: () => routes, isComplete: () => unreached.size === 0, refresh, stop: () => clearInterval(poll) };
}
