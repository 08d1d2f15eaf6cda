import { resolve } from 'node:path';
import { type CallName, calls } from '@filmhold/contracts/calls';
import type { Call } from '@filmhold/contracts/common/call';
import { splitCallName } from '@filmhold/contracts/common/call-address';
import type { LiveKind } from '@filmhold/contracts/common/live';
import { federation } from '@module-federation/vite';
import react from '@vitejs/plugin-react';
import type { Plugin, UserConfigFnObject } from 'vite';
import { type AdminTab, type HeadSource, type MenuEntry, remoteBase } from '../remote-manifest.ts';
import { federationOptions } from './federation.ts';
import { htmlConfig } from './html-config.ts';
import { precompress } from './precompress.ts';
import { publicChunk } from './public-chunk.ts';
import { DEV_ENTRY, publishManifest } from './publish-manifest.ts';

interface RemoteRoute {
  /** A React Router pattern. */
  path: string;
  /** The file whose default export is the page. */
  page: string;
  /** For a public page: the call that gives its head and preloaded data. Such a page is also sent as HTML. */
  head?: CallName;
  /** The query parameters that a public page reads, beyond those that its head's call takes. */
  query?: string[];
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

function headSourceOf({ head, query = [], pictureSizes }: RemoteRoute): HeadSource | undefined {
  if (!head) return undefined;
  const call: Call = calls[head];
  return { path: splitCallName(head).path, query: [...Object.keys(call.query?.shape ?? {}), ...query], pictureSizes };
}

/** The module maps each public route to its renderer. Without such routes it imports nothing. */
function rendererSource(routes: RemoteRoute[]): string {
  const renderers = routes.map(
    ({ path, page }, index) => `
      import { renderPage as render${index} } from '@filmhold/web-kit/html/render-page.tsx';
      import Page${index} from ${JSON.stringify(resolve(page))};
      renderers.set(${JSON.stringify(path)}, (request) => render${index}(Page${index}, request));`,
  );
  return `const renderers = new Map(); ${renderers.join('')} export default renderers;`;
}

export function remoteConfig(remote: Remote): UserConfigFnObject {
  const { name, routes, components = {}, menu = [], adminTabs = [], live = [] } = remote;
  const pages = routes.map((route) => ({
    ...route,
    head: headSourceOf(route),
    module: route.page.replace(/^\.\/(src\/)?|\.tsx?$/g, ''),
  }));
  const modules = [...pages.map(({ module, page }) => [module, page] as const), ...Object.entries(components)];
  const publicRoutes = routes.filter(({ head }) => head);
  const publicPages = publicRoutes.map(({ page }) => page);
  const groups = publicPages.map((_, index) => publicChunk(publicPages, index + 1));

  const webConfig: UserConfigFnObject = ({ command }) => ({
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
  return (run) => (run.isSsrBuild ? htmlConfig(rendererSource(publicRoutes)) : webConfig(run));
}
