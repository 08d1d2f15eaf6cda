import { federation } from '@module-federation/vite';
import react from '@vitejs/plugin-react';
import type { UserConfigFnObject } from 'vite';
import { remoteBase } from '../remote-manifest.ts';
import { federationOptions } from './federation.ts';
import { precompress } from './precompress.ts';
import { DEV_ENTRY, publishManifest } from './publish-manifest.ts';

export interface Remote {
  name: string;
  /** React Router patterns, each with the file whose default export is its page. */
  routes: { path: string; page: string }[];
  /** What the remote offers in the contracts' `EmbeddedComponents`, by name. */
  components?: Record<string, string>;
}

export function remoteConfig({ name, routes, components = {} }: Remote): UserConfigFnObject {
  const pages = routes.map((route) => ({ ...route, module: route.page.replace(/^\.\/(src\/)?|\.tsx?$/g, '') }));
  const modules = [...pages.map(({ module, page }) => [module, page] as const), ...Object.entries(components)];

  return ({ command }) => ({
    base: remoteBase(name),
    plugins: [
      // Under hot reload there must be one refresh runtime on the page: the shell's.
      react({ reactRefreshHost: process.env.PUBLIC_URL }),
      federation({
        ...federationOptions('remote'),
        name,
        filename: command === 'build' ? 'assets/remoteEntry-[hash].js' : DEV_ENTRY,
        exposes: Object.fromEntries(modules.map(([module, file]) => [`./${module}`, file])),
      }),
      publishManifest(name, pages),
      precompress(),
    ],
    optimizeDeps: { entries: modules.map(([, file]) => file) },
    build: { outDir: 'dist/web', assetsInlineLimit: 0, rolldownOptions: { input: {} } },
  });
}
