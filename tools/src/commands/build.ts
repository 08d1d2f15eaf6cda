import { step } from '../../bootstrap/progress.js';
import { unlessStopped } from '../../bootstrap/stop-signal.js';
import { buildSlices } from '../build/build-slices.ts';
import { bundleCommand } from '../build/bundle-command.ts';
import type { Options } from '../options.ts';
import { slices, slicesNamed } from '../slices.ts';

export async function build({ only, package: forPackage }: Options): Promise<void> {
  await unlessStopped(buildSlices(only ? slicesNamed(only) : slices));
  if (forPackage) await step('Bundling the command', bundleCommand);
  console.log('The builds are up to date.');
}
