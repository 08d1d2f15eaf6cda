import type { Deps } from '../deps.ts';

/** Keeps state that lasts as long as a replica, such as a queue. Tests run several replicas in one process. */
export function perReplica<State>(create: (deps: Deps) => State): (deps: Deps) => State {
  const states = new WeakMap<Deps, State>();
  return (deps) => {
    if (!states.has(deps)) states.set(deps, create(deps));
    return states.get(deps) as State;
  };
}
