import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openLauncher } from '../launcher/launcher.ts';
import { startServers } from './start-servers.ts';

/** Vitest's global setup. Under `filmhold test` every URL is in the environment already, and nothing is started. */
export async function setup(): Promise<() => Promise<void>> {
  const launcher = await openLauncher(await mkdtemp(join(tmpdir(), 'filmhold-test-')));
  launcher.afterStop(() => rm(launcher.folder, { recursive: true, force: true }));
  const teardown = async (): Promise<void> => launcher[Symbol.asyncDispose]();
  try {
    Object.assign(process.env, await startServers(launcher, { keepData: false }));
    return teardown;
  } catch (error) {
    await teardown();
    throw error;
  }
}
