import { existsSync, statSync } from 'node:fs';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Problem } from '../../../bootstrap/problem.js';
import { type Launcher, openLauncher } from './launcher.ts';
import { pidFileIn } from './pid-file.ts';

const PREFIX = 'filmhold-test-';

async function openAndDiscard(folder: string): Promise<Launcher> {
  const launcher = await openLauncher(folder);
  launcher.afterStop(() => rm(folder, { recursive: true, force: true }));
  return launcher;
}

/** Stops the servers of test runs that were killed. Nothing else would, since their folders are never reused. */
async function clearAbandonedRuns(): Promise<void> {
  const folders = (await readdir(tmpdir())).filter((name) => name.startsWith(PREFIX));
  for (const folder of folders.map((name) => join(tmpdir(), name))) {
    const isOwn = statSync(folder, { throwIfNoEntry: false })?.uid === process.getuid?.();
    if (!isOwn || !existsSync(pidFileIn(folder))) continue;
    try {
      await (await openAndDiscard(folder))[Symbol.asyncDispose]();
    } catch (error) {
      const isStillInUse = error instanceof Problem;
      if (!isStillInUse) throw error;
    }
  }
}

/** A launcher whose data is thrown away when it stops. */
export async function openScratchLauncher(): Promise<Launcher> {
  await clearAbandonedRuns();
  return openAndDiscard(await mkdtemp(join(tmpdir(), PREFIX)));
}
