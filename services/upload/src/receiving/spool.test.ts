import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { HOUR } from '@filmhold/service-kit/time';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeSpoolFolder, removeAbandonedSpools } from './spool.ts';

test('what a killed process has left on the disk is removed, and nothing else', async () => {
  const disk = mkdtempSync(join(tmpdir(), 'spool-'));
  vi.stubEnv('TMPDIR', disk);
  onTestFinished(() => rmSync(disk, { recursive: true }));
  const [abandoned, inUse, unrelated] = [await makeSpoolFolder(), await makeSpoolFolder(), join(disk, 'other')];
  mkdirSync(unrelated);
  writeFileSync(join(abandoned, 'received'), 'CV');
  const longAgo = new Date(Date.now() - 2 * HOUR);
  for (const folder of [abandoned, unrelated]) utimesSync(folder, longAgo, longAgo);

  await removeAbandonedSpools();
  expect(readdirSync(disk)).toEqual([basename(inUse), 'other']);
});
