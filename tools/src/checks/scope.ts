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
  /** Checked for types, and searched for Vitest files. */
  code?: string;
  browserTests?: string;
}

export function scopeOf(only: string | undefined): Scope {
  if (only === undefined) return { folders: ['.'], code: '.', browserTests: 'e2e' };

  const workspaces = globSync(readJson<{ workspaces: string[] }>(join(ROOT, 'package.json'))?.workspaces ?? [], {
    cwd: ROOT,
  });
  const code = workspaces.find((folder) => [folder, `${folder}/`, basename(folder)].includes(only));
  if (!code) throw new Problem(`There is no workspace "${only}". The workspaces: ${workspaces.toSorted().join(', ')}.`);
  if (code === 'e2e') return { folders: [code], browserTests: code };

  const browserTests = `e2e/${code.replace(/^mfe-/, '')}`;
  const hasBrowserTests = findSlice(code)?.kind === 'front-end' && existsSync(join(ROOT, browserTests));
  return hasBrowserTests ? { folders: [code, browserTests], code, browserTests } : { folders: [code], code };
}
