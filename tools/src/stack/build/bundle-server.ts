import { build } from 'rolldown';
import { Problem } from '../../../bootstrap/problem.js';
import { ROOT } from '../../../bootstrap/root.js';
import type { Slice } from '../../slices.ts';
import { carryFonts } from './carry-fonts.ts';
import { recordUsedPackages, usedPackagesFile } from './used-packages.ts';

export const NATIVE_MODULES = ['sharp'];
/** Vite is loaded only for hot reload, which runs the source. */
const EXTERNAL = [...NATIVE_MODULES, 'vite'];

export async function bundleServer({ name, folder, entry }: Slice, dir: string): Promise<void> {
  await build({
    cwd: folder,
    input: entry,
    platform: 'node',
    external: EXTERNAL,
    plugins: [carryFonts(), recordUsedPackages(usedPackagesFile(ROOT, name, 'server'))],
    // `main.js` has a top-level await, so a lazy chunk that imported from it during startup would deadlock.
    preserveEntrySignatures: 'strict',
    transform: { define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' } },
    output: {
      // What is behind an `import()` gets a file of its own, and takes no memory until it is used.
      dir,
      format: 'esm',
      keepNames: true,
      // V8 keeps the source in memory, and one non-Latin-1 character would double its size.
      comments: { legal: true, annotation: false, jsdoc: false },
      minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
    },
    onLog(level, log, handle) {
      // Libraries import optional modules that are not installed, such as the MongoDB driver's Kerberos support.
      if (log.id?.includes('/node_modules/')) return;
      handle(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
    },
  }).catch((error: Error) => {
    throw new Problem(`${name} does not build:\n${error.message}`);
  });
}
