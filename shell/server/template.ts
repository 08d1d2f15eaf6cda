import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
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

  // The federation plugin's start-up always imports these, and the plugin does not preload them all.
  const federationSources = Object.entries(manifest).flatMap(([source, { dynamicImports = [] }]) =>
    source.startsWith('virtual:mf') ? [source, ...dynamicImports] : [],
  );
  const fontSources = Object.keys(manifest).filter((source) => source.endsWith('.woff2'));

  return {
    html: () => Promise.resolve(html),
    files: [...new Set([...federationSources, ...fontSources].flatMap(filesOf))],
    routes: ownPages.map(({ path, source }) => ({ path, files: filesOf(source) })),
  };
}

export function hotTemplate(vite: ViteDevServer): Template {
  const { root } = vite.config;
  async function html(): Promise<string> {
    const source = await readFile(join(root, 'index.html'), 'utf8');
    // The dev server has files outside its root, such as the favicon, under /@fs.
    return vite.transformIndexHtml('/index.html', source.replaceAll('"../', `"/@fs${dirname(root)}/`));
  }
  return { html, files: [], routes: ownPages.map(({ path }) => ({ path, files: [] })) };
}
