import { servicesAskedBy } from '@filmhold/contracts/internal-calls';
import { type Slice, slices } from '../../slices.ts';

export type Server = 'mongodb' | 'rabbitmq' | 'files' | 'assets' | 'smtp';
export type Key = 'jwt-public-keys' | 'jwt-private-key' | 'seal-public-key' | 'seal-private-key' | 'second-factor-key';

/** What a slice may reach and hold. Its local settings follow from this, and so does the chart, by `npm run docs`. */
export interface Topology {
  kind: Slice['kind'];
  /** The slices that it opens connections to. */
  calls: string[];
  /** The services whose credential it holds. */
  asks: string[];
  /** The servers that it connects to. */
  uses: Server[];
  keys: Key[];
}

type Needs = Partial<Pick<Topology, 'uses' | 'keys'>>;

const NEEDS_BY_KIND: Record<Slice['kind'], Needs> = {
  gateway: { uses: ['rabbitmq'] },
  'front-end': { uses: ['assets'] },
  service: { uses: ['mongodb', 'rabbitmq'], keys: ['jwt-public-keys'] },
};

/** What a slice needs beyond the others of its kind. */
const EXTRA_NEEDS: Record<string, Needs> = {
  auth: { keys: ['jwt-private-key', 'seal-public-key', 'second-factor-key'] },
  production: { keys: ['seal-public-key'] },
  upload: { uses: ['files'] },
  mail: { uses: ['smtp'], keys: ['seal-private-key'] },
};

function slicesCalledBy(name: string): string[] {
  const others = slices.map((slice) => slice.name).filter((other) => other !== name);
  // The gateway passes requests on to every slice, and reads each service's manifest.
  if (name === 'gateway') return others;
  if (name === 'shell') return others.filter((other) => other === 'gateway' || other.startsWith('mfe-'));
  return servicesAskedBy(name);
}

export function topologyOf({ name, kind }: Slice): Topology {
  const needs = [NEEDS_BY_KIND[kind], EXTRA_NEEDS[name] ?? {}];
  return {
    kind,
    calls: slicesCalledBy(name),
    asks: servicesAskedBy(name),
    uses: needs.flatMap(({ uses = [] }) => uses),
    keys: needs.flatMap(({ keys = [] }) => keys),
  };
}
