import { globSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import pdfjs from 'pdfjs-dist/package.json' with { type: 'json' };
import { normalizePath, type Plugin } from 'vite';
import { PDF_WORKER, pdfjsFolder } from '../src/producer/review-applicants/pdfjs-paths.ts';

const FILES = [PDF_WORKER, 'wasm/*_nowasm_fallback.js', 'wasm/LICENSE*{JBIG2,OPENJPEG}', 'standard_fonts/*', 'cmaps/*'];

/** Serves the files that PDF.js fetches by name, which therefore cannot be imported and hashed. */
export function pdfjsFiles(): Plugin {
  const root = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
  const folder = pdfjsFolder(pdfjs.version);
  const sources = new Map(
    globSync(FILES, { cwd: root }).map((file) => [folder + normalizePath(file), join(root, file)]),
  );
  return {
    name: 'filmhold:pdfjs-files',
    generateBundle() {
      for (const [fileName, path] of sources) this.emitFile({ type: 'asset', fileName, source: readFileSync(path) });
    },
    configureServer({ middlewares, config }) {
      middlewares.use(({ url = '' }, response, next) => {
        const path = sources.get(url.slice(config.base.length));
        if (!path) return next();
        if (extname(path).endsWith('js')) response.setHeader('Content-Type', 'text/javascript');
        return void response.end(readFileSync(path));
      });
    },
  };
}
