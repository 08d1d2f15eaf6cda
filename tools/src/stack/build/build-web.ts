// Builds a front end's components for the browser and for Node: `node build-web.ts <slice> <output folder>`, in its folder.
// It is a process of its own, because the federation plugin keeps state in its modules.
import { globSync, readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { join } from 'node:path';
import { ROOT } from '../../../bootstrap/root.js';
import { sourceFolders } from './inputs.ts';
import { recordUsedPackages, usedPackagesFile } from './used-packages.ts';

const [slice = '', dist = ''] = process.argv.slice(2);

/** Vite inlines a style sheet's `@import`, so its target is not among the bundle's modules. */
function importedStyleSheets(): string[] {
  return globSync(sourceFolders(ROOT, slice).map((folder) => join(folder, 'src/**/*.css')))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/@import\s+(?:url\()?['"]([^'"]+)/g)])
    .map(([, target]) => `node_modules/${target}`);
}

// Vite, its plugins and all that they load shape the output, so they count as used too.
const otherPaths = new Set(importedStyleSheets());
registerHooks({
  resolve(specifier, context, nextResolve) {
    const resolved = nextResolve(specifier, context);
    otherPaths.add(resolved.url);
    return resolved;
  },
});

const { build } = await import('vite');
for (const part of ['web', 'html'] as const) {
  await build({
    logLevel: 'warn',
    build: { outDir: join(dist, part), ssr: part === 'html' },
    plugins: [recordUsedPackages(usedPackagesFile(ROOT, slice, part), otherPaths)],
  });
}
