import { basename, join } from 'node:path';
import { Problem } from '../../tools/bootstrap/problem.js';
import { step } from '../../tools/bootstrap/progress.js';
import { ROOT } from '../../tools/bootstrap/root.js';
import { findProgram, run, runOrExplain } from '../../tools/bootstrap/run.js';

export interface ImageBuild {
  /** The program: Docker or buildah. */
  builder: string;
  registry: string;
  tag: string;
  base?: string;
  checkout?: string;
}

export async function findBuilder(): Promise<string> {
  const docker = findProgram(['docker']);
  if (docker && (await run(docker, ['info'])).ok) return docker;
  const buildah = findProgram(['buildah']);
  if (!buildah) throw new Problem('Building images needs a running Docker engine, or buildah.');
  return buildah;
}

/** Resolves to the image's name. */
export async function buildImage(slice: string, build: ImageBuild): Promise<string> {
  const { builder, registry, tag, base, checkout = ROOT } = build;
  const image = `${registry.replace(/\/$/, '')}/${slice}:${tag}`;
  const args = [
    'build',
    // Docker caches layers by default, and buildah only with this flag.
    ...(basename(builder) === 'buildah' ? ['--layers'] : []),
    ...(base ? [`--build-arg=BASE=${base}`] : []),
    `--build-arg=SLICE=${slice}`,
    `--file=${join(checkout, 'k8s/images/Dockerfile')}`,
    `--tag=${image}`,
    checkout,
  ];
  await step(`Building ${image}`, () => runOrExplain(builder, args));
  return image;
}
