// @ts-check
import { createHash } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { withLock } from './lock.js';
import { step } from './progress.js';
import { findProgram, isExecutable, runOrExplain } from './run.js';

export const INSTALL_MICROMAMBA = 'https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html';

export function cacheFolder() {
  const { FILMHOLD_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(FILMHOLD_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'filmhold'));
}

function findConda() {
  // Their shell hooks set these, and may leave the program itself off PATH.
  const hooked = [process.env.MAMBA_EXE, process.env.CONDA_EXE].find((path) => path && isExecutable(path));
  return findProgram(['micromamba', 'mamba', 'conda']) ?? hooked;
}

/**
 * Installs packages from conda-forge, once for every checkout on the machine.
 * @param {string} name
 * @param {string[]} packages
 * @returns {Promise<string | undefined>} The folder of their programs; nothing when there is no conda to install with.
 */
export async function condaPrograms(name, packages) {
  const prefix = join(
    cacheFolder(),
    `${name}-${createHash('sha256').update(packages.join()).digest('hex').slice(0, 8)}`,
  );
  const complete = join(prefix, '.complete');
  if (!existsSync(complete)) {
    const conda = findConda();
    if (!conda) return undefined;
    await step(`Installing ${packages.join(', ')} from conda-forge`, () =>
      withLock(`${prefix}.lock`, async () => {
        if (existsSync(complete)) return;
        rmSync(prefix, { recursive: true, force: true });
        const channel = ['--override-channels', '--channel', 'conda-forge'];
        await runOrExplain(conda, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...packages]);
        writeFileSync(complete, '');
      }),
    );
  }
  return join(prefix, 'bin');
}
