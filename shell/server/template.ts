import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Manifest, ViteDevServer } from 'vite';
import { shellPaths } from '../src/site.ts';

export interface Template {
  /** `index.html` with the shell's own scripts and styles. */
  html: () => Promise<string>;
  /** What every page needs, and the HTML does not name. */
  files: string[];
  /** The shell's own routes, with the files that each needs beyond those in the HTML. */
  routes: { path: string; files: string[] }[];
}

const ownPages = Object.entries(shellPaths).map(([name, path]) => ({ path, source: `src/${name}/${name}-page.tsx` }));

export async function builtTemplate(webFolder: string): Promise<Template> {
  const html = await readFile(join(webFolder, 'index.html'), 'utf8');
  const manifest = JSON.parse(await readFile(join(webFolder, '.vite/manifest.json'), 'utf8')) as Manifest;

  function filesOf(source: string): string[] {
    const sources = new Set([source]);
    for (const each of sources) for (const imported of manifest[each]?.imports ?? []) sources.add(imported);
    return [...sources]
      .flatMap((each) => (manifest[each] ? [manifest[each].file, ...(manifest[each].css ?? [])] : []))
      .map((file) => `/${file}`)
      .filter((file) => !html.includes(file));
  }

  return {
    html: () => Promise.resolve(html),
    // The federation plugin's bootstrap always imports `pendingShares`, but the plugin does not preload it.
    files: Object.values(manifest)
      .filter(({ file, name }) => name === 'pendingShares' || file.endsWith('.woff2'))
      .map(({ file }) => `/${file}`),
    routes: ownPages.map(({ path, source }) => ({ path, files: filesOf(source) })),
  };
}

export function hotTemplate(vite: ViteDevServer): Template {
  return {
    html: async () =>
      vite.transformIndexHtml('/index.html', await readFile(join(vite.config.root, 'index.html'), 'utf8')),
    files: [],
    routes: ownPages.map(({ path }) => ({ path, files: [] })),
  };
}
