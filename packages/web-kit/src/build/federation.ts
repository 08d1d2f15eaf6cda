import type { ModuleFederationOptions } from '@module-federation/vite';

const SINGLETONS = ['react', 'react/jsx-runtime', 'react-dom', '@filmhold/web-singletons'];

/** The options that the shell and the remotes must agree on. Only the shell carries the singletons and the runtime. */
export function federationOptions(side: 'shell' | 'remote'): Omit<ModuleFederationOptions, 'name'> {
  const share = { singleton: true, requiredVersion: '*', ...(side === 'remote' && { import: false as const }) };
  return {
    shared: Object.fromEntries(SINGLETONS.map((name) => [name, share])),
    shareStrategy: 'loaded-first',
    disableSnapshot: true,
    dts: false,
    // The plugin would add this by its absolute path, and the build would then differ from folder to folder.
    runtimePlugins: side === 'shell' ? ['@module-federation/vite/injectExternalRuntimeCorePlugin'] : [],
    experiments: side === 'shell' ? { provideExternalRuntime: true } : { externalRuntime: true },
  };
}
