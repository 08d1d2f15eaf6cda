import { existsSync, globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Problem } from '../../../bootstrap/problem.js';
import { ROOT } from '../../../bootstrap/root.js';
import { readJson } from '../../json-file.ts';
import { findSlice } from '../../slices.ts';

/** What a test run covers. Paths are relative to the checkout. */
export interface Scope {
  /** Linted, and checked for format. */
  folders: string[];
  /** Checked for types. */
  code?: string;
  /** Vitest's arguments for which files to run. */
  tests: string[];
  /** Files that Vitest runs afterwards, with the cores to themselves. */
  testsAlone?: string[];
  /** Playwright's arguments for which tests to run. With them, every slice is built. */
  browserTests?: string[];
  needsWebKit?: true;
}

/** The ending of a test file that starts a stack of its own, or is as slow. */
const SYSTEM_TEST = '.system.test.ts';
const NO_SYSTEM_TESTS = `--exclude=**/*${SYSTEM_TEST}`;
/** Browser tests that stop a process, break the line, sweep the whole site or are slow, by their tag or their file's name. */
const SYSTEM_SPECS = String.raw`@alone|@system|\.system\.spec\.ts`;

/** Quick checks of what all slices have promised. A change in any workspace can break them, so each runs them. */
export const CONTRACT_CHECKS = [
  'tools/src/verify/frozen/breaking-changes.test.ts',
  'tools/src/verify/reference/reference-files.test.ts',
  'e2e/guards/access/table.test.ts',
];

/** `npm test`. With `systemScope` it covers every test. */
export const mainScope: Scope = {
  folders: ['.'],
  code: '.',
  tests: [NO_SYSTEM_TESTS],
  browserTests: [`--grep-invert=${SYSTEM_SPECS}`],
};

/** A service that is starved of CPU rightly refuses a rush. */
const RUSH_TEST = `rush${SYSTEM_TEST}`;

export const systemScope: Scope = {
  folders: [],
  tests: [SYSTEM_TEST, `--exclude=**/${RUSH_TEST}`],
  testsAlone: [RUSH_TEST],
  browserTests: [`--grep=${SYSTEM_SPECS}`],
  needsWebKit: true,
};

/** What no slice's own tests can show, and the workflow requires before it pushes any image. */
export const gateScope: Scope = {
  folders: ['packages'],
  code: 'packages',
  tests: ['packages/', 'tools/src/verify/frozen/', ...CONTRACT_CHECKS],
  browserTests: ['e2e/journey.spec.ts', 'e2e/guards/access.system.spec.ts'],
};

export function workspaceScope(name: string): Scope {
  const workspaces = globSync(readJson<{ workspaces: string[] }>(join(ROOT, 'package.json'))?.workspaces ?? [], {
    cwd: ROOT,
  });
  const code = workspaces.find((folder) => [folder, `${folder}/`, basename(folder)].includes(name));
  if (!code) throw new Problem(`There is no workspace "${name}". The workspaces: ${workspaces.toSorted().join(', ')}.`);
  const tests = [`${code}/`, ...CONTRACT_CHECKS, NO_SYSTEM_TESTS];
  if (code === 'e2e') return { folders: [code], tests, browserTests: ['e2e/'], needsWebKit: true };

  const specs = `e2e/${code.replace(/^mfe-/, '')}`;
  const hasSpecs = findSlice(code)?.kind === 'front-end' && existsSync(join(ROOT, specs));
  return hasSpecs
    ? { folders: [code, specs], code, tests, browserTests: [`${specs}/`] }
    : { folders: [code], code, tests };
}
