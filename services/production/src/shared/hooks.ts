import type { Deps, HookHandler } from '../deps.ts';

/**
 * A hook lets a module call the modules above it, which it must not import. Calling it runs their handlers one at a time,
 * so they can share the caller's transaction, and resolves to their results.
 */
export type Hook<Args extends unknown[], Result> = (deps: Deps, ...args: Args) => Promise<Result[]>;

export function createHook<Args extends unknown[], Result = void>(): Hook<Args, Result> {
  return async function hook(deps, ...args) {
    const results: Result[] = [];
    for (const handler of deps.hookHandlers) {
      if (handler.hook === hook) results.push((await handler.run(deps, ...args)) as Result);
    }
    return results;
  };
}

export function on<Args extends unknown[], Result>(
  hook: Hook<Args, Result>,
  run: NoInfer<(deps: Deps, ...args: Args) => Promise<Result>>,
): HookHandler {
  return { hook, run: run as HookHandler['run'] };
}
