import type { CallName } from '@filmhold/contracts/calls';
import type { BackupPlan } from '@filmhold/service-kit/backup/plan';
import type { Routes } from '@filmhold/service-kit/route';
import type { Service } from '@filmhold/service-kit/service';
import type { Deps, HookHandler } from '../deps.ts';

/** A module's share of the service. Its `index.ts` exports this, and all else that other modules may use. */
export interface Module extends Pick<Service<Deps>, 'timers' | 'commands'> {
  backup?: Pick<BackupPlan<Deps>, 'replaceable' | 'revoke'>;
  routes?: Partial<Routes<Deps, CallName>>;
  internalRoutes?: object;
  events?: object;
  hooks?: HookHandler[];
}

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** Any number of modules may have links that a restore must end. */
function combineBackups(modules: Module[]): BackupPlan<Deps> {
  const plans = modules.flatMap(({ backup }) => backup ?? []);
  return {
    replaceable: (deps) => Object.assign({}, ...plans.map(({ replaceable }) => replaceable?.(deps))),
    async revoke(deps, staged) {
      for (const { revoke } of plans) await revoke?.(deps, staged);
    },
  };
}

/** The result keeps the modules' types, so the compiler still checks the whole service against its contract. */
export function combine<const Modules extends Module[]>(
  modules: Modules,
): Omit<Intersection<Modules[number]>, 'hooks'> & { hooks: HookHandler[] } {
  const combined: Record<string, object> = {
    hooks: modules.flatMap(({ hooks = [] }) => hooks),
    backup: combineBackups(modules),
  };
  for (const [part, entries] of modules.flatMap(({ hooks: _hooks, backup: _backup, ...parts }) =>
    Object.entries(parts),
  )) {
    const taken = Object.keys(entries).find((name) => name in (combined[part] ?? {}));
    if (taken) throw new Error(`Two modules have "${taken}" in their ${part}`);
    combined[part] = { ...combined[part], ...entries };
  }
  return combined as ReturnType<typeof combine<Modules>>;
}
