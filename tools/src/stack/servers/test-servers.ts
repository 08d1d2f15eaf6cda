import { openScratchLauncher } from '../launcher/scratch-launcher.ts';
import { startServers } from './start-servers.ts';

/** Vitest's global setup. Under `filmhold test` every URL is in the environment already, and nothing is started. */
export async function setup(): Promise<() => Promise<void>> {
  const launcher = await openScratchLauncher();
  const teardown = async (): Promise<void> => launcher[Symbol.asyncDispose]();
  try {
    Object.assign(process.env, await startServers(launcher, { keepData: false }));
    return teardown;
  } catch (error) {
    await teardown();
    throw error;
  }
}
