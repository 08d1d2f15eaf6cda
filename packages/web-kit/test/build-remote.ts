import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const SAMPLE_REMOTE = join(import.meta.dirname, 'sample-remote');
export const MODULES = join(import.meta.dirname, '../../../node_modules');

/** Makes both of a remote's builds. The federation plugin does nothing in a process with the test runner's environment. */
export async function buildRemote(source: string, dist: string) {
  const vite = (...args: string[]) =>
    promisify(execFile)(process.execPath, [join(MODULES, 'vite/bin/vite.js'), 'build', ...args], {
      cwd: source,
      env: { NODE_ENV: 'production' },
    });
  await vite('--outDir', join(dist, 'web'));
  await vite('--outDir', join(dist, 'html'), '--ssr');
}
