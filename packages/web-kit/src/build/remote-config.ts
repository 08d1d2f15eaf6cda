import { type CallName, calls } from '@filmhold/contracts/calls';
import type { Call } from '@filmhold/contracts/common/call';
import { splitCallName } from '@filmhold/contracts/common/call-address';
import type { LiveKind } from '@filmhold/contracts/common/live';
import { federation } from '@module-federation/vite';
import react from '@vitejs/plugin-react';
import type { Plugin, UserConfigFnObject } from 'vite';
import { type AdminTab, type HeadSource, type MenuEntry, remoteBase } from '../remote-manifest.ts';
import { federationOptions } from './federation.ts';
import { precompress } from './precompress.ts';
import { publicChunk } from './public-chunk.ts';
import { DEV_ENTRY, publishManifest } from './publish-manifest.ts';

interface RemoteRoute {
  /** A React Router pattern. */
  path: string;
  /** The file whose default export is the page. */
  page: string;
  /** For a public page: the call that gives its head and preloaded data. */
  head?: CallName;
  /** The `sizes` of the page's main picture, which is then preloaded. */
  pictureSizes?: string;
}

export interface Remote {
  name: string;
  routes: RemoteRoute[];
  /** What the remote offers in `EmbeddedComponents`, by name. */
  components?: Record<string, string>;
  menu?: MenuEntry[];
  adminTabs?: AdminTab[];
  /** The kinds of live update that its queries follow. The shell refetches every query whose key begins with one. */
  live?: LiveKind[];
  /** Vite plugins of its own. */
  plugins?: Plugin[];
}

function headSourceOf({ head, pictureSizes }: RemoteRoute): HeadSource | undefined {
  if (!head) return undefined;
  const { query }: Call = calls[head];
  return { path: splitCallName(head).path, query: Object.keys(query?.shape ?? {}), pictureSizes };
}

export function remoteConfig(remote: Remote): UserConfigFnObject {
  const { name, routes, components = {}, menu = [], adminTabs = [], live = [] } = remote;
  const pages = routes.map((route) => ({
    ...route,
    head: headSourceOf(route),
    module: route.page.replace(/^\.\/(src\/)?|\.tsx?$/g, ''),
  }));
  const modules = [...pages.map(({ module, page }) => [module, page] as const), ...Object.entries(components)];
  const publicPages = routes.flatMap(({ head, page }) => (head ? page : []));
  const groups = publicPages.map((_, index) => publicChunk(publicPages, index + 1));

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
      publishManifest(name, pages, { menu, adminTabs, live }),
      remote.plugins,
      precompress(),
    ],
    optimizeDeps: { entries: modules.map(([, file]) => file) },
    build: {
      outDir: 'dist/web',
      assetsInlineLimit: 0,
      rolldownOptions: { input: {}, output: { codeSplitting: { groups } } },
    },
  });
}
