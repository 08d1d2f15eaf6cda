import { existsSync, globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Problem } from '../../bootstrap/problem.js';
import { ROOT } from '../../bootstrap/root.js';
import { readJson } from '../json-file.ts';
import { findSlice } from '../slices.ts';

/** What a test run covers, as folders relative to the checkout. */
export interface Scope {
  /** Linted, and checked for format. */
  folders: string[];
  /** Checked for types. */
  code?: string;
  /** Folders and files for Vitest. None means all. */
  tests: string[];
  browserTests?: string;
}

/** Quick checks of what all slices have promised. A change in any workspace can break them, so each runs them. */
export const CONTRACT_CHECKS = [
  'tools/src/upgrades/breaking-changes.test.ts',
  'tools/src/reference/reference-files.test.ts',
  'e2e/guards/access/table.test.ts',
];

export function scopeOf(only: string | undefined): Scope {
  if (only === undefined) return { folders: ['.'], code: '.', tests: [], browserTests: 'e2e' };

  const workspaces = globSync(readJson<{ workspaces: string[] }>(join(ROOT, 'package.json'))?.workspaces ?? [], {
    cwd: ROOT,
  });
  const code = workspaces.find((folder) => [folder, `${folder}/`, basename(folder)].includes(only));
  if (!code) throw new Problem(`There is no workspace "${only}". The workspaces: ${workspaces.toSorted().join(', ')}.`);
  const tests = [`${code}/`, ...CONTRACT_CHECKS];
  if (code === 'e2e') return { folders: [code], tests, browserTests: code };

  const browserTests = `e2e/${code.replace(/^mfe-/, '')}`;
  const hasBrowserTests = findSlice(code)?.kind === 'front-end' && existsSync(join(ROOT, browserTests));
  return hasBrowserTests
    ? { folders: [code, browserTests], code, tests, browserTests }
    : { folders: [code], code, tests };
}
