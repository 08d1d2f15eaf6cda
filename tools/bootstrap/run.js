// @ts-check
import { spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';
import { lastLines, Problem } from './problem.js';

/** @typedef {{ cwd?: string, env?: NodeJS.ProcessEnv, show?: boolean }} RunOptions */

/** @type {Set<import('node:child_process').ChildProcess>} */
const unfinished = new Set();
process.on('exit', () => unfinished.forEach((child) => child.kill('SIGINT')));

/**
 * Runs a program to its end. Its output goes to the terminal with `show`, and is returned without.
 * @param {string} file
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<{ ok: boolean, output: string }>}
 */
export function run(file, args, { cwd, env, show } = {}) {
  const stream = show ? 'inherit' : 'pipe';
  const child = spawn(file, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', stream, stream] });
  unfinished.add(child);
  let output = '';
  for (const source of [child.stdout, child.stderr]) source?.on('data', (chunk) => (output += chunk));
  child.on('error', (error) => (output += error.message));
  return new Promise((done) => {
    child.on('close', (code) => {
      unfinished.delete(child);
      done({ ok: code === 0, output });
    });
  });
}

/**
 * @param {string} file
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export async function runOrExplain(file, args, options) {
  const { ok, output } = await run(file, args, options);
  if (!ok) throw new Problem(`\`${[basename(file), ...args].join(' ')}\` failed:\n${lastLines(output, 40)}`);
}

/** @param {string} path */
export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(names, path = process.env.PATH ?? '') {
  const folders = path.split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(isExecutable);
}
