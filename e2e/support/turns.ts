import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { dataFolder } from './stack.ts';

// Playwright's own locks are all exclusive, and bind whole tests. These are marker files, named `<kind>.<pid>`.
const folder = join(dataFolder, 'test-turns');

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

const anotherHolds = (kind: string) =>
  readdirSync(folder)
    .map((marker) => marker.split('.'))
    .some(([held, pid]) => held === kind && Number(pid) !== process.pid && isAlive(Number(pid)));

/** Holds a marker of `kind` for `work`, starting when no other worker holds one of `yieldsTo`. */
async function holding<Result>(kind: string, yieldsTo: string, work: () => Promise<Result>) {
  mkdirSync(folder, { recursive: true });
  const marker = join(folder, `${kind}.${process.pid}`);
  for (writeFileSync(marker, ''); anotherHolds(yieldsTo); writeFileSync(marker, '')) {
    rmSync(marker);
    await sleep(50 + Math.random() * 100);
  }
  return work().finally(() => rmSync(marker));
}

export const oneAtATime = <Result>(name: string, work: () => Promise<Result>) => holding(name, name, work);

export const besideOthers = (test: () => Promise<void>) => holding('beside', 'alone', test);

export const alone = (test: () => Promise<void>) =>
  oneAtATime('alone', async () => {
    while (anotherHolds('beside')) await sleep(100);
    await test();
  });
