import { basename, join } from 'node:path';
import { Problem } from '@filmhold/tools/bootstrap/problem';
import { step } from '@filmhold/tools/bootstrap/progress';
import { ROOT } from '@filmhold/tools/bootstrap/root';
import { findProgram, run, runOrExplain } from '@filmhold/tools/bootstrap/run';

export interface ImageBuild {
  /** The program: Docker or buildah. */
  builder: string;
  registry: string;
  tag: string;
  base?: string;
  /** Such as `linux/amd64,linux/arm64`. Without it, this machine's. */
  platform?: string;
  checkout?: string;
}

export async function findBuilder(): Promise<string> {
  const docker = findProgram(['docker']);
  if (docker && (await run(docker, ['info'])).ok) return docker;
  const buildah = findProgram(['buildah']);
  if (!buildah) throw new Problem('Building images needs a running Docker engine, or buildah.');
  return buildah;
}

const imageOf = (slice: string, { registry, tag }: ImageBuild): string =>
  `${registry.replace(/\/$/, '')}/${slice}:${tag}`;

/** The builder's arguments. An image for several platforms is a list of images, which Docker can only push as it builds. */
export function builderSteps(slice: string, options: ImageBuild): { build: string[]; push?: string[] } {
  const { builder, base, platform, checkout = ROOT } = options;
  const [image, isBuildah, isList] = [
    imageOf(slice, options),
    basename(builder) === 'buildah',
    platform?.includes(','),
  ];
  const common = [
    ...(base ? [`--build-arg=BASE=${base}`] : []),
    ...(platform ? [`--platform=${platform}`] : []),
    `--build-arg=SLICE=${slice}`,
    `--file=${join(checkout, 'k8s/images/Dockerfile')}`,
    `${isBuildah && isList ? '--manifest' : '--tag'}=${image}`,
    checkout,
  ];
  if (!isBuildah)
    return isList
      ? { build: ['buildx', 'build', '--push', ...common] }
      : { build: ['build', ...common], push: ['push', image] };
  // Docker caches layers by default, and buildah only with this flag.
  const build = ['build', '--layers', ...common];
  return { build, push: isList ? ['manifest', 'push', '--all', '--rm', image, `docker://${image}`] : ['push', image] };
}

/** Resolves to the image's name. */
export async function buildImage(slice: string, options: ImageBuild): Promise<string> {
  const image = imageOf(slice, options);
  await step(`Building ${image}`, () => runOrExplain(options.builder, builderSteps(slice, options).build));
  return image;
}

export async function pushImage(slice: string, options: ImageBuild): Promise<void> {
  const { push } = builderSteps(slice, options);
  if (push) await step(`Pushing ${imageOf(slice, options)}`, () => runOrExplain(options.builder, push));
}
