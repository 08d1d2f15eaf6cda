import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../../bootstrap/root.js';

const files = execFileSync('git', ['ls-files', '-z'], { cwd: ROOT, encoding: 'utf8' }).split('\0').filter(Boolean);
const patterns = readFileSync(join(ROOT, 'CODEOWNERS'), 'utf8').match(/^\/\S*(?= +@)/gm);

/** The file uses three of GitHub's forms: a folder with all below it, the files directly in a folder, and one file. */
function matches(pattern, file) {
  const path = `/${file}`;
  if (pattern.endsWith('/')) return path.startsWith(pattern);
  return pattern.endsWith('/*') ? dirname(path) === dirname(pattern) : path === pattern;
}

test('every file has an owning team', () => {
  expect(files.filter((file) => !patterns.some((pattern) => matches(pattern, file)))).toEqual([]);
});

test('every line of CODEOWNERS matches a file', () => {
  expect(patterns.filter((pattern) => !files.some((file) => matches(pattern, file)))).toEqual([]);
});
