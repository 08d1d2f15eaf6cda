import { step } from '../../../bootstrap/progress.js';
import { unlessStopped } from '../../../bootstrap/stop-signal.js';
import { slices, slicesNamed } from '../../slices.ts';
import { buildSlices } from './build-slices.ts';
import { bundleCommand } from './bundle-command.ts';

export async function build({ only, package: forPackage }: { only?: string[]; package?: boolean }): Promise<void> {
  await unlessStopped(buildSlices(only ? slicesNamed(only) : slices));
  if (forPackage) await step('Bundling the command', bundleCommand);
  console.log('The builds are up to date.');
}
