import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../bootstrap/root.js';
import { slices } from '../../slices.ts';

export type Suite = 'quick' | 'system';

export interface TestFile {
  /** Relative to the checkout. */
  path: string;
  /** A spec is in both suites if only some of its tests are tagged. A file that no runner would run is in neither. */
  suites: Suite[];
  /** The names of the slices that the file covers, or `GATE`. */
  covers: string[];
}

/** A test that covers every slice runs once, in `npm run test:gate`, and not once for each slice. */
export const GATE = 'every slice';
/** Every slice is built from these folders or with them, so their tests belong to the gate. */
export const SHARED_FOLDERS = ['packages', 'tools', 'k8s'];
/** Every page is served through these slices, so a spec need not name them. */
const BEHIND_EVERY_PAGE = ['gateway', 'shell', 'auth'];
/** The tags of browser tests that belong to the system suite. */
export const SYSTEM_TAGS = '@alone|@system';

export const isSpec = (path: string): boolean => /^e2e\/.*\.spec\.ts$/.test(path);

function suitesOf(path: string, source: string): Suite[] {
  if (!isSpec(path) && !/\.test\.tsx?$/.test(path)) return [];
  if (path.includes('.system.')) return ['system'];
  return isSpec(path) && new RegExp(SYSTEM_TAGS).test(source) ? ['quick', 'system'] : ['quick'];
}

/** A file in e2e/ names its slices on its first line. Any other file covers the slice whose folder it is in. */
function coverageOf(path: string, source: string): string[] {
  if (SHARED_FOLDERS.some((folder) => path.startsWith(`${folder}/`))) return [GATE];
  if (!path.startsWith('e2e/'))
    return slices.flatMap(({ name, workspace }) => (path.startsWith(`${workspace}/`) ? name : []));
  const named = /^\/\/ Covers: (.+)/.exec(source)?.[1];
  if (named === undefined) return [];
  return named === GATE ? [GATE] : [...new Set([...BEHIND_EVERY_PAGE, ...named.split(', ')])];
}

export function describeTestFile(path: string, source: string): TestFile {
  return { path, suites: suitesOf(path, source), covers: coverageOf(path, source) };
}

/** Every file that is named like a test, whether or not a runner would run it. */
export const testFiles: TestFile[] = globSync('**/*.{test,spec}.*', {
  cwd: ROOT,
  exclude: ['**/node_modules', '**/dist', 'test-results'],
})
  .toSorted()
  .map((path) => describeTestFile(path, readFileSync(join(ROOT, path), 'utf8')));
