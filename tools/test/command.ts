import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { identify } from '../bootstrap/process-identity.js';
import { ROOT } from '../bootstrap/root.js';
import { readJson } from '../src/json-file.ts';
import type { RunFile } from '../src/stack/site/run-file.ts';

export const FILMHOLD = [process.execPath, join(ROOT, 'tools/bin/filmhold.js')];
export const isAlive = (pid: number) => identify(pid) !== undefined;

/** Runs a command in a process group of its own, as a terminal does, and stops it when the test ends. */
export function launch([file, ...args]: string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(file!, args, { cwd: ROOT, env: { ...process.env, ...env }, detached: true });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail' && child.exitCode === null)
      console.error(`Still running: ${args.join(' ')}\n${output}`);
    child.kill();
    await ended;
  });

  const runFile = () => readJson<RunFile>(join(env.FILMHOLD_DATA!, 'run.json'));
  async function running() {
    await expect.poll(() => child.exitCode !== null || output.includes('is running'), { timeout: 150_000 }).toBe(true);
    expect(output).toContain('Filmhold is running');
    return runFile()!;
  }
  return { pid: child.pid!, ended, running, runFile, output: () => output };
}

export async function takePort(port = 0) {
  const server = createServer((socket) => socket.destroy()).listen(port, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}
