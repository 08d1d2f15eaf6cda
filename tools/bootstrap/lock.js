// @ts-check
import { mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { identify, isRunning } from './process-identity.js';

/**
 * @param {string} path
 * @returns {import('./process-identity.js').ProcessIdentity | undefined}
 */
function ownerOf(path) {
  try {
    return JSON.parse(readlinkSync(path));
  } catch {
    return undefined;
  }
}

/**
 * Takes the lock, or names who has it. The lock is a symbolic link whose target is its owner, which makes taking it
 * one atomic step. A dead owner's lock is taken over, so a crash needs no wait or manual clean-up.
 * @param {string} path
 * @returns {{ release: () => void } | { heldBy: number }}
 */
export function tryLock(path) {
  mkdirSync(dirname(path), { recursive: true });
  for (;;) {
    try {
      symlinkSync(JSON.stringify(identify(process.pid)), path);
      return { release: () => rmSync(path, { force: true }) };
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
    }
    const owner = ownerOf(path);
    if (owner && isRunning(owner)) return { heldBy: owner.pid };
    if (ownerOf(path)?.pid === owner?.pid) rmSync(path, { force: true });
  }
}

/**
 * @template Result
 * @param {string} path
 * @param {() => Promise<Result>} work
 */
export async function withLock(path, work) {
  let lock = tryLock(path);
  while ('heldBy' in lock) {
    await sleep(100);
    lock = tryLock(path);
  }
  try {
    return await work();
  } finally {
    lock.release();
  }
}
