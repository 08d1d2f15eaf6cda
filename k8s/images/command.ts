import { Problem } from '../../tools/bootstrap/problem.js';
import { step } from '../../tools/bootstrap/progress.js';
import { runOrExplain } from '../../tools/bootstrap/run.js';
import { unlessStopped } from '../../tools/bootstrap/stop-signal.js';
import type { Options } from '../../tools/src/options.ts';
import { slices, slicesNamed } from '../../tools/src/slices.ts';
import { defaultTag } from '../chart.ts';
import { buildImage, findBuilder } from './build-image.ts';

export async function images({ only, registry, tag = defaultTag(), base, push }: Options): Promise<void> {
  if (push && !registry) throw new Problem('--push needs --registry.');
  const chosen = only ? slicesNamed(only) : slices;
  const builder = await findBuilder();
  const built: string[] = [];
  for (const { name } of chosen) {
    built.push(
      await unlessStopped(buildImage(name, { builder, registry: registry ?? 'localhost/filmhold', tag, base })),
    );
  }
  for (const image of push ? built : []) {
    await unlessStopped(step(`Pushing ${image}`, () => runOrExplain(builder, ['push', image])));
  }
}
