import { loadRemote } from '@module-federation/runtime';
import type { ComponentType } from 'react';

const TIMEOUT_MS = 8000;

/** The default export of `remote/Module`. It is shared because it needs the runtime of the shell. */
export async function loadComponent<Props>(name: string): Promise<ComponentType<Props>> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`${name} did not load in ${TIMEOUT_MS} ms`)), TIMEOUT_MS);
  });
  try {
    const loaded = await Promise.race([loadRemote<{ default?: ComponentType<Props> }>(name), timeout]);
    if (!loaded?.default) throw new Error(`${name} has no default export`);
    return loaded.default;
  } finally {
    clearTimeout(timer);
  }
}
