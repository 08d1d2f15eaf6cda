// @ts-check
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.js';
import { step } from './progress.js';
import { runOrExplain } from './run.js';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/**
 * Whether every package in the lockfile is on disk in its locked version. File times are ignored: a
 * checkout or a pull changes them without changing a package.
 * @param {string} root
 */
export function packagesAreCurrent(root) {
  // npm writes this last, so an install that was cut short lacks it.
  if (!existsSync(join(root, 'node_modules/.package-lock.json'))) return false;
  return Object.entries(readJson(join(root, 'package-lock.json')).packages).every(([folder, locked]) => {
    if (!folder.includes('node_modules/')) return true;
    const manifest = join(root, folder, 'package.json');
    if (!existsSync(manifest)) return Boolean(locked.optional);
    return locked.link || readJson(manifest).version.replace(/^v/, '') === locked.version;
  });
}

/** @param {string} root */
export async function installPackages(root) {
  if (packagesAreCurrent(root)) return;
  await withLock(join(root, 'node_modules/.filmhold.lock'), async () => {
    if (packagesAreCurrent(root)) return;
    // Not `npm ci`, which would empty node_modules under a stack that is running.
    await step('Installing the npm packages', () =>
      runOrExplain('npm', ['install', '--no-save', '--include=dev', '--include=optional'], { cwd: root }),
    );
  });
}
