import { build } from 'rolldown';
import { Problem } from '../../bootstrap/problem.js';
import type { Slice } from '../slices.ts';

export const NATIVE_MODULES = ['sharp'];
/** Vite is loaded only for hot reload, which runs the source. */
const EXTERNAL = [...NATIVE_MODULES, 'vite'];

export async function bundleServer({ name, folder, entry }: Slice, file: string): Promise<void> {
  await build({
    cwd: folder,
    input: entry,
    platform: 'node',
    external: EXTERNAL,
    transform: { define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' } },
    output: { file, format: 'esm', codeSplitting: false, keepNames: true },
    onLog(level, log, handle) {
      // Libraries try for optional modules that are not installed, such as the MongoDB driver for Kerberos.
      if (log.id?.includes('/node_modules/')) return;
      handle(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
    },
  }).catch((error: Error) => {
    throw new Problem(`${name} does not build:\n${error.message}`);
  });
}
