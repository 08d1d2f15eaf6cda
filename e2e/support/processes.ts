import { expect } from '@playwright/test';
import { stack } from './stack.ts';

export const isReady = (name: string) =>
  fetch(`${stack().processes[name]!.url}/readyz`).then(
    ({ ok }) => ok,
    () => false,
  );

/** Also undoes the pause of a test that fails or times out. */
const paused = new Set<number>();
export function pause(pid: number) {
  paused.add(pid);
  process.kill(pid, 'SIGSTOP');
}
export function resumeAll() {
  for (const pid of paused) process.kill(pid, 'SIGCONT');
  paused.clear();
}

/** Kills the process, and pauses the launcher's replacement before it listens, so that connections are refused. */
export async function stop(name: string) {
  const { url } = stack().processes[name]!;
  const pid = () => stack().processes[name]!.pid;
  await expect(async () => {
    const killed = pid();
    process.kill(killed, 'SIGKILL');
    paused.delete(killed);
    await expect.poll(pid, { intervals: [5] }).not.toBe(killed);
    pause(pid());
    const answer = fetch(`${url}/healthz`, { signal: AbortSignal.timeout(500) });
    await expect(answer).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } });
  }).toPass({ timeout: 30_000 });
}
