import { prefixOf, splitCallName } from '@filmhold/contracts/common/call-address';
import type { Contract } from '@filmhold/contracts/common/contract';
import type { ServiceManifest } from '@filmhold/contracts/gateway/service-manifest';

export function manifestOf({ contract, live = {} }: { contract: Contract; live?: object }): ServiceManifest {
  const manifest: ServiceManifest = { prefixes: [], cached: {}, queries: {}, badges: {}, live: Object.keys(live) };
  for (const [name, { shared, query }] of Object.entries(contract.calls)) {
    const prefix = prefixOf(splitCallName(name).path);
    if (prefix && !manifest.prefixes.includes(prefix)) manifest.prefixes.push(prefix);
    if (!shared) continue;
    manifest.cached[name] = shared;
    manifest.queries[name] = Object.keys(query?.shape ?? {});
  }
  for (const [name, { badge }] of Object.entries(contract.internalCalls)) if (badge) manifest.badges[badge] = name;
  return manifest;
}
