import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { withLock } from '../../../bootstrap/lock.js';
import { step } from '../../../bootstrap/progress.js';
import { IS_PACKAGE, ROOT } from '../../../bootstrap/root.js';
import { runOrExplain } from '../../../bootstrap/run.js';
import type { Slice } from '../../slices.ts';
import { hashOfInputs } from './inputs.ts';

/** This file holds the hash of a build's inputs. It is written last, so only a complete build has it. */
export const STAMP = 'inputs.sha256';

const distOf = (slice: Slice): string => join(slice.folder, 'dist');
const lockOf = (slice: Slice): string => join(ROOT, 'node_modules/.cache/filmhold', `${slice.name}.lock`);

function stampIn(folder: string): string | undefined {
  return existsSync(join(folder, STAMP)) ? readFileSync(join(folder, STAMP), 'utf8') : undefined;
}

export function hasBuild(slice: Slice): boolean {
  return stampIn(distOf(slice)) !== undefined;
}

/** Builds in a temporary folder and then swaps, so a build that fails leaves the last good one in place. */
async function replaceBuild(slice: Slice, hash: string): Promise<void> {
  const dist = distOf(slice);
  const staging = join(dist, '.next');
  await rm(staging, { recursive: true, force: true });
  await mkdir(staging, { recursive: true });
  if (slice.kind === 'front-end') {
    const args = [join(import.meta.dirname, 'build-web.ts'), slice.name, staging];
    // The federation plugin turns itself off under Vitest, which some tests build from.
    const env = { NODE_ENV: 'production', VITEST: undefined };
    await runOrExplain(process.execPath, args, { cwd: slice.folder, env });
  }
  // The bundler is imported only here, since the npm package has none.
  const { bundleServer } = await import('./bundle-server.ts');
  await bundleServer(slice, join(staging, 'server'));

  await rm(join(dist, STAMP), { force: true });
  for (const part of await readdir(staging)) {
    await rm(join(dist, part), { recursive: true, force: true });
    await rename(join(staging, part), join(dist, part));
  }
  await rm(staging, { recursive: true });
  await writeFile(join(dist, STAMP), hash);
}

async function buildIfChanged(slice: Slice): Promise<void> {
  await withLock(lockOf(slice), async () => {
    const hash = hashOfInputs(ROOT, slice.workspace);
    if (stampIn(distOf(slice)) !== hash) await step(`Building ${slice.name}`, () => replaceBuild(slice, hash));
  });
}

/** Works on as many slices at a time as there are cores to build them. */
export async function forEachSlice(slices: Slice[], work: (slice: Slice) => Promise<void>): Promise<void> {
  const queue = slices.values();
  const workers = Array.from({ length: Math.min(availableParallelism(), 4) }, async () => {
    for (const slice of queue) await work(slice);
  });
  await Promise.all(workers);
}

export function buildSlices(slices: Slice[]): Promise<void> {
  return forEachSlice(slices, buildIfChanged);
}

/** Brings a stack's own copy of a build up to date. Later builds then change nothing under a running process. */
export async function copyNewestBuild(slice: Slice, copy: string): Promise<void> {
  const isCurrent = (): boolean => !hasBuild(slice) || stampIn(distOf(slice)) === stampIn(copy);
  if (stampIn(copy) && isCurrent()) return;
  const copyBuild = async (): Promise<void> => {
    if (isCurrent()) return;
    await rm(copy, { recursive: true, force: true });
    await cp(distOf(slice), copy, { recursive: true, filter: (path) => !path.endsWith(STAMP) });
    await cp(join(distOf(slice), STAMP), join(copy, STAMP));
  };
  // Nothing builds in the npm package, whose folder may be read-only.
  await (IS_PACKAGE ? copyBuild() : withLock(lockOf(slice), copyBuild));
}
