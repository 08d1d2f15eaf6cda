import { ROOT } from '../../tools/bootstrap/root.js';
import { unlessStopped } from '../../tools/bootstrap/stop-signal.js';
import type { Options } from '../../tools/src/options.ts';
import { slices } from '../../tools/src/slices.ts';
import { slicesTouchedIn } from './touched-slices.ts';
import { openTrialBuilds } from './trial-builds.ts';

export async function touched({ range, json }: Options): Promise<void> {
  await using trials = await openTrialBuilds(ROOT);
  const names = (range ? await unlessStopped(slicesTouchedIn(range, trials)) : slices).map(({ name }) => name);
  for (const line of json ? [JSON.stringify(names)] : names) console.log(line);
}
