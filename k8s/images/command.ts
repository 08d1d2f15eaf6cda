import { Problem } from '@filmhold/tools/bootstrap/problem';
import { unlessStopped } from '@filmhold/tools/bootstrap/stop-signal';
import { slices, slicesNamed } from '@filmhold/tools/slices';
import { defaultTag } from '../chart.ts';
import { buildImage, findBuilder, pushImage } from './build-image.ts';

interface Options {
  only?: string[];
  registry?: string;
  tag?: string;
  base?: string;
  platform?: string;
  push?: boolean;
}

export async function images({ only, registry, tag = defaultTag(), base, platform, push }: Options): Promise<void> {
  if (push && !registry) throw new Problem('--push needs --registry.');
  if (!push && platform?.includes(',')) throw new Problem('Several platforms need --push.');
  const chosen = only ? slicesNamed(only) : slices;
  const build = { builder: await findBuilder(), registry: registry ?? 'localhost/filmhold', tag, base, platform };
  for (const { name } of chosen) await unlessStopped(buildImage(name, build));
  for (const { name } of push ? chosen : []) await unlessStopped(pushImage(name, build));
}
