// @ts-check
import { Problem } from './problem.js';

/** @type {Promise<void> | undefined} */
let requested;

/**
 * Resolves on Ctrl-C, SIGTERM or a closed terminal. The listeners stay, because one Ctrl-C arrives
 * several times: from the terminal, from npm and from the bootstrap.
 */
export function stopRequested() {
  requested ??= new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
    // A closed terminal or pipe must not crash the process before it has cleaned up.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => resolve());
  });
  return requested;
}

/**
 * @template Result
 * @param {Promise<Result>} work
 * @returns {Promise<Result>}
 */
export function unlessStopped(work) {
  return Promise.race([work, stopRequested().then(() => Promise.reject(new Problem('Stopped.')))]);
}
