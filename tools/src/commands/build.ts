import { unlessStopped } from '../../bootstrap/stop-signal.js';
import { buildSlices } from '../build/build-slices.ts';
import type { Options } from '../main.ts';
import { slices, slicesNamed } from '../slices.ts';

export async function build({ only }: Options): Promise<void> {
  await unlessStopped(buildSlices(only ? slicesNamed(only) : slices));
  console.log('The builds are up to date.');
}
