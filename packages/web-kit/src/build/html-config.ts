import react from '@vitejs/plugin-react';
import type { Plugin, UserConfig } from 'vite';
import { HTML_FOLDER, RENDERER_FILE } from '../page-html.ts';

const ENTRY = 'virtual:filmhold-renderer';

/**
 * A front end's second build, `vite build --ssr`, makes its components into a module that writes HTML in Node. `source` is
 * that module's code. The class names of a CSS module follow from its content, so they match the browser's build.
 */
export function htmlConfig(source: string): UserConfig {
  const entry: Plugin = {
    name: 'filmhold:renderer',
    enforce: 'pre',
    resolveId: (id) => (id === ENTRY ? ENTRY : null),
    load: (id) => (id === ENTRY ? source : null),
    // Only a browser loads what is behind an `import()`, such as a form.
    resolveDynamicImport: () => ({ id: 'browser-only', external: true }),
  };
  return {
    plugins: [react(), entry],
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { noExternal: true },
    build: {
      outDir: `dist/${HTML_FOLDER}`,
      copyPublicDir: false,
      minify: true,
      rolldownOptions: { input: ENTRY, output: { entryFileNames: RENDERER_FILE } },
    },
  };
}
