import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { commandEnvironment } from '../test/command-environment.ts';

// `beforeExit` comes only when a process ends by itself.
const MAIN = `
  import { echoService } from '../test/echo-service.ts';
  import { runService } from './run-service.ts';
  process.on('beforeExit', () => console.log('idle'));
  const linger = { usage: '', run: async () => setInterval(() => {}, 100) && 'Done.' };
  await runService({ ...echoService, commands: { linger } });`;

test.each([
  { command: ['parked'], status: 0, stdout: 'No parked events.\nidle\n' },
  { command: ['restore-switch', '1.1'], status: 1, stdout: 'idle\n' },
  { command: ['linger'], status: 0, stdout: 'Done.\n' },
])('a command ends by itself, and by force only if it is held open: $command', ({ command, ...ending }) => {
  const env = commandEnvironment();
  const args = ['--input-type=module', '--eval', MAIN, 'main.js', ...command];
  const options = { cwd: import.meta.dirname, env, encoding: 'utf8', timeout: 25_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  expect({ status, stdout }, stderr).toEqual(ending);
});
