import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { scratchFolder } from '../test/scratch-folder.ts';
import { tryLock, withLock } from './lock.js';
import { needsNewerNode } from './newer-node.js';
import { packagesAreCurrent } from './npm-packages.js';

test('Node before 24.7 is too old', () => {
  expect(['20.20.2', '24.6.0', '24.7.0', '26.0.0'].map(needsNewerNode)).toEqual([true, true, false, false]);
});

test('packages are installed again only when one is missing or in another version', () => {
  const packages = { '': {}, 'node_modules/zod': { version: '4.1.0' }, 'node_modules/fsevents': { optional: true } };
  const current = (files: Record<string, object>) =>
    packagesAreCurrent(scratchFolder({ 'package-lock.json': { packages }, ...files }));
  const finished = { 'node_modules/.package-lock.json': {} };
  const zod = (version: string) => ({ 'node_modules/zod/package.json': { version } });
  expect(current({ ...finished, ...zod('4.1.0') })).toBe(true);
  expect(current({ ...finished, ...zod('4.0.0') })).toBe(false);
  expect(current(finished)).toBe(false);
  expect(current(zod('4.1.0'))).toBe(false);
});

test('a lock lets one in at a time', async () => {
  const path = join(scratchFolder(), 'lock');
  const log: string[] = [];
  const visit = () =>
    withLock(path, async () => {
      log.push('in');
      await sleep(20);
      log.push('out');
    });
  await Promise.all([visit(), visit()]);
  expect(log).toEqual(['in', 'out', 'in', 'out']);
});

test('a lock whose owner has died is taken over', () => {
  const path = join(scratchFolder(), 'lock');
  symlinkSync(JSON.stringify({ pid: process.pid, started: 'before the last boot' }), path);
  expect(tryLock(path)).toHaveProperty('release');
  expect(tryLock(path)).toEqual({ heldBy: process.pid });
});
