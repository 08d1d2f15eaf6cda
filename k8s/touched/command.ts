import { ROOT } from '@filmhold/tools/bootstrap/root';
import { unlessStopped } from '@filmhold/tools/bootstrap/stop-signal';
import { slices } from '@filmhold/tools/slices';
import { slicesTouchedIn } from './touched-slices.ts';
import { openTrialBuilds } from './trial-builds.ts';

export async function touched({ range, json }: { range?: string; json?: boolean }): Promise<void> {
  await using trials = await openTrialBuilds(ROOT);
  const names = (range ? await unlessStopped(slicesTouchedIn(range, trials)) : slices).map(({ name }) => name);
  for (const line of json ? [JSON.stringify(names)] : names) console.log(line);
}
