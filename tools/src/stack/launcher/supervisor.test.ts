import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { identify } from '../../../bootstrap/process-identity.js';
import { isAlive } from '../../../test/command.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { endProcess } from './end-process.ts';
import { endLeftovers, writePidFile } from './pid-file.ts';
import { Supervisor } from './supervisor.ts';

function supervise() {
  const folder = scratchFolder();
  const supervisor = new Supervisor(folder);
  onTestFinished(() => supervisor.stop());
  const start = (name: string, script: string, layer = 0) =>
    supervisor.start({
      name,
      layer,
      file: '/bin/sh',
      args: ['-c', script],
      isReady: async () => existsSync(join(folder, `${name}.ready`)),
    });
  return { supervisor, start, read: (file: string) => readFileSync(join(folder, file), 'utf8') };
}

function sleeper() {
  const child = spawn('sleep', ['60'], { detached: true });
  onTestFinished(() => void child.kill());
  return identify(child.pid!)!;
}

test('a program that dies as it starts is reported with the end of its log', async () => {
  await expect(supervise().start('broken', 'echo "no such table" >&2; exit 3')).rejects.toThrow(
    /broken could not start\. It ended with exit code 3\. See .*broken\.log\nno such table/,
  );
});

test('higher layers have stopped before lower ones are asked to', async () => {
  const { supervisor, start, read } = supervise();
  const noteStop = (name: string, seconds: number) =>
    `trap 'sleep ${seconds}; echo ${name} >> order; exit' TERM; touch ${name}.ready; sleep 60 & wait`;
  await start('database', noteStop('database', 0), 1);
  await start('service', noteStop('service', 0.3), 2);
  await supervisor.stop();
  expect(read('order')).toBe('service\ndatabase\n');
});

test('a program that dies takes its own children with it', async () => {
  const { supervisor, start, read } = supervise();
  await start('parent', 'sleep 60 & echo $! > child; touch parent.ready; wait');
  const child = Number(read('child'));
  process.kill(supervisor.pidOf('parent')!, 'SIGKILL');
  await expect.poll(() => isAlive(child)).toBe(false);
});

test('a program that ignores SIGTERM is killed', async () => {
  const { supervisor, start } = supervise();
  await start('deaf', "trap '' TERM; touch deaf.ready; sleep 60");
  const pid = supervisor.pidOf('deaf')!;
  await endProcess(identify(pid)!, 100);
  expect(isAlive(pid)).toBe(false);
});

test('recovery ends its own leftovers, and spares a process that only has the pid of one', async () => {
  const folder = scratchFolder();
  const [own, stranger] = [sleeper(), sleeper()];
  writePidFile(folder, [
    { ...own, layer: 0 },
    { pid: stranger.pid, started: identify(process.pid)!.started, layer: 0 },
  ]);
  await endLeftovers(folder);
  expect({ own: isAlive(own.pid), stranger: isAlive(stranger.pid) }).toEqual({ own: false, stranger: true });
});
