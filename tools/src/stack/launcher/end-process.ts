import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning, type ProcessIdentity } from '../../../bootstrap/process-identity.js';

/** A negative id names a process group. A process that has already ended is ignored. */
export function signal(id: number, name: NodeJS.Signals): void {
  try {
    process.kill(id, name);
  } catch (error) {
    if (!['ESRCH', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/** Asks a process to stop, and then kills what is left of its group. A reused pid is left alone. */
export async function endProcess(identity: ProcessIdentity, graceMs = 15_000): Promise<void> {
  if (!isRunning(identity)) return;
  signal(identity.pid, 'SIGTERM');
  // A suspended process handles no signal until it is woken.
  signal(identity.pid, 'SIGCONT');
  const deadline = Date.now() + graceMs;
  while (isRunning(identity) && Date.now() < deadline) await sleep(25);
  signal(-identity.pid, 'SIGKILL');
  while (isRunning(identity)) await sleep(25);
}
