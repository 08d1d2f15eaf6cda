import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import {
  type HeadSource,
  MANIFEST_FILE,
  type Navigation,
  remoteBase,
  type RemoteManifest,
} from '../remote-manifest.ts';
import { filesOf, findChunk } from './chunk-files.ts';

export const DEV_ENTRY = 'remoteEntry.js';

/** Publishes the routes that a remote owns and the files that each needs, from a build or from the dev server. */
export function publishManifest(
  name: string,
  routes: { path: string; page: string; module: string; head?: HeadSource }[],
  navigation: Navigation,
): Plugin {
  const base = remoteBase(name);
  const describe = (entry: string, filesFor: (page: string) => string[]): string =>
    JSON.stringify({
      entry: base + entry,
      routes: routes.map(({ path, module, page, head }) => ({
        path,
        module,
        head,
        files: filesFor(page).map((file) => base + file),
      })),
      navigation,
    } satisfies RemoteManifest);

  return {
    name: 'filmhold:publish-manifest',
    enforce: 'post',
    configureServer({ middlewares }) {
      middlewares.use(base + MANIFEST_FILE, (_request, response) => {
        response.setHeader('Content-Type', 'application/json').end(describe(DEV_ENTRY, () => []));
      });
    },
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const entry = findChunk(bundle, (id) => id.includes('mf-REMOTE_ENTRY_ID'));
        // The entry imports this one dynamically, but always.
        const shares = findChunk(bundle, (id) => id.includes('mf-localSharedImportMap'));
        const source = describe(entry.fileName, (page) => {
          const path = normalizePath(resolve(this.environment.config.root, page));
          return filesOf(bundle, [entry, shares, findChunk(bundle, (id) => id === path)]);
        });
        this.emitFile({ type: 'asset', fileName: MANIFEST_FILE, source });
      },
    },
  };
}
