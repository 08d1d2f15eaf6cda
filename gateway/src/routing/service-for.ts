import { splitCallName } from '@filmhold/contracts/call-address';
import { calls } from '@filmhold/contracts/calls';
import type { ServiceName } from '@filmhold/contracts/services';

/** `/api/production`, or `/api/admin/reports`. A team adds calls under its prefixes without a release of the gateway. */
export function prefixOf(path: string): string | undefined {
  return /^(?:\/api\/admin|\/api)?\/[^/]+/.exec(path)?.[0];
}

const owners = new Map<string | undefined, ServiceName>();
for (const [name, { service }] of Object.entries(calls)) {
  if (service !== 'gateway') owners.set(prefixOf(splitCallName(name).path), service);
}

export function serviceFor(path: string): ServiceName | undefined {
  return owners.get(prefixOf(path));
}
