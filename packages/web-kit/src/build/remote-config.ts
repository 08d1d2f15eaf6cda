import { basename, extname } from 'node:path';
import { federation } from '@module-federation/vite';
import react from '@vitejs/plugin-react';
import type { UserConfigFnObject } from 'vite';
import { remoteBase } from '../remote-manifest.ts';
import { federationOptions } from './federation.ts';
import { precompress } from './precompress.ts';

export interface Remote {
  name: string;
  routes: { path: string; page: string }[];
  components?: Record<string, string>;
}

export function remoteConfig({ name, routes, components = {} }: Remote): UserConfigFnObject {
  const exposes = Object.fromEntries([
    ...routes.map(({ page }) => [`./${basename(page, extname(page))}`, page]),
    ...Object.entries(components).map(([n, f]) => [`./${n}`, f]),
  ]);
  return () => ({
    base: remoteBase(name),
    plugins: [
      react(),
      federation({
        ...federationOptions('remote'),
        name,
        exposes,
        filename: 'assets/remoteEntry-[hash].js',
        manifest: true,
      }),
      precompress(),
    ],
    build: { outDir: 'dist/web', manifest: true, rolldownOptions: { input: {} } },
  });
}
