// @ts-check
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/**
 * The system reuses pids, so a process is identified by its pid together with its start time.
 * @typedef {{ pid: number, started: string }} ProcessIdentity
 */

/** @param {number} pid */
function stateAndStart(pid) {
  if (process.platform !== 'linux') {
    const options = { env: { ...process.env, LC_ALL: 'C', TZ: 'UTC' } };
    const [state, ...start] = String(execFileSync('ps', ['-o', 'state=,lstart=', '-p', String(pid)], options))
      .trim()
      .split(/\s+/);
    return { state, started: start.join(' ') };
  }
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  const fieldsAfterName = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
  return { state: fieldsAfterName[0], started: `${boot}/${fieldsAfterName[19]}` };
}

/**
 * @param {number} pid
 * @returns {ProcessIdentity | undefined} Nothing when no such process runs.
 */
export function identify(pid) {
  try {
    const { state, started } = stateAndStart(pid);
    return state?.startsWith('Z') ? undefined : { pid, started };
  } catch {
    return undefined;
  }
}

/** @param {ProcessIdentity} identity */
export function isRunning({ pid, started }) {
  const found = identify(pid);
  return found !== undefined && found.started === started;
}
