import { prefixOf, splitCallName } from '@filmhold/contracts/common/call-address';
import { fixedBadges } from '@filmhold/contracts/gateway/badges';
import type { ServiceManifest } from '@filmhold/contracts/gateway/service-manifest';

export interface CachedCall {
  service: string;
  name: string;
  sharedWith: ServiceManifest['cached'][string];
  /** Its first group, if it has one, is the path's `:id`. */
  pattern: RegExp;
  /** The parameters that its reply depends on, if the service says. */
  query?: string[];
}

/** All the services' manifests, arranged for look-up. */
export interface Routes {
  serviceFor: (path: string) => string | undefined;
  cachedCalls: CachedCall[];
  badges: ServiceManifest['badges'];
  liveKinds: string[];
}

function patternOf(path: string): RegExp {
  const parts = path.split('/').map((part) => {
    if (part === ':id') return '([0-9a-f]{24})';
    return part.startsWith(':') ? '[\\w-]+' : RegExp.escape(part);
  });
  return new RegExp(`^${parts.join('/')}$`);
}

/** A prefix that two services claim goes to the first. */
export function routesFrom(manifests: Map<string, ServiceManifest>): Routes {
  const owners = new Map<string | undefined, string>();
  const serviceFor = (path: string): string | undefined => owners.get(prefixOf(path));
  const routes: Routes = { serviceFor, cachedCalls: [], badges: fixedBadges, liveKinds: [] };
  for (const [service, { prefixes, cached, queries, badges, live }] of manifests) {
    for (const prefix of prefixes) if (!owners.has(prefix)) owners.set(prefix, service);
    for (const [name, sharedWith] of Object.entries(cached)) {
      const { path } = splitCallName(name);
      if (serviceFor(path) === service)
        routes.cachedCalls.push({ service, name, sharedWith, pattern: patternOf(path), query: queries[name] });
    }
    routes.badges = { ...badges, ...routes.badges };
    routes.liveKinds = [...new Set([...routes.liveKinds, ...live])];
  }
  return routes;
}
