import { globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Problem } from '../../../bootstrap/problem.js';
import { ROOT } from '../../../bootstrap/root.js';
import { readJson } from '../../json-file.ts';
import { findSlice } from '../../slices.ts';
import { testFiles, GATE, SHARED_FOLDERS, type Suite, type TestFile } from './test-files.ts';

/** What one test command runs. Paths are relative to the checkout. */
export interface Scope {
  /** These folders are checked for lint, format and types. */
  folders: string[];
  suites: Suite[];
  files: string[];
}

/** These quick tests check what all slices have promised. A change in any workspace can break them, so each runs them. */
export const CONTRACT_CHECKS = [
  'tools/src/verify/frozen/breaking-changes.test.ts',
  'tools/src/verify/reference/reference-files.test.ts',
  'e2e/guards/access/table.test.ts',
];

function scopeOf(folders: string[], suites: Suite[], isWanted: (file: TestFile) => boolean): Scope {
  const files = testFiles.filter((file) => file.suites.some((suite) => suites.includes(suite)) && isWanted(file));
  return { folders: suites.includes('quick') ? folders : [], suites, files: files.map(({ path }) => path) };
}

function findWorkspace(name: string): string {
  const patterns = readJson<{ workspaces: string[] }>(join(ROOT, 'package.json'))?.workspaces ?? [];
  const workspaces = globSync(patterns, { cwd: ROOT });
  const found = workspaces.find((folder) => [folder, `${folder}/`, basename(folder)].includes(name));
  if (found) return found;
  throw new Problem(`There is no workspace "${name}". The workspaces: ${workspaces.toSorted().join(', ')}.`);
}

/** Selects a whole suite, or only the files in one workspace and those elsewhere that cover it. */
export function suiteScope(suite: Suite, only?: string): Scope {
  if (only === undefined) return scopeOf(['.'], [suite], () => true);
  const workspace = findWorkspace(only);
  const slice = findSlice(workspace)?.name;
  return scopeOf(
    [workspace],
    [suite],
    ({ path, covers }) =>
      path.startsWith(`${workspace}/`) || covers.some((name) => name === slice) || CONTRACT_CHECKS.includes(path),
  );
}

export function gateScope(): Scope {
  return scopeOf([...SHARED_FOLDERS, 'e2e'], ['quick', 'system'], ({ covers }) => covers.includes(GATE));
}
