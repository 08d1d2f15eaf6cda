import { isDeepStrictEqual } from 'node:util';
import { type Slice, slices } from '@filmhold/tools/slices';
import { forEachSlice } from '@filmhold/tools/stack/build-slices';
import { type Ends, endsOf, filesChanged } from './git.ts';
import { lockedVersions, LOCKFILE, readLockfile } from './lockfile.ts';
import type { TrialBuilds } from './trial-builds.ts';

/** These decide what an image holds besides the slice's build. */
const IN_EVERY_IMAGE = ['.dockerignore', '.npmrc', 'k8s/images/Dockerfile', 'k8s/images/gather.ts'];
/** Kept out of an image's build by .dockerignore. */
const NEVER_BUILT = /^(?:docs|e2e|k8s|\.github)\/|(?:^|\/)test\/|\.test\.tsx?$|\.md$/;

/** Spares the builds that cannot differ. Lint keeps a slice from importing another, and any other file may reach it. */
export function mayChangeBuild(files: string[], slice: Slice): boolean {
  const others = slices.filter((other) => other !== slice).map(({ workspace }) => `${workspace}/`);
  return files.some(
    (file) => file !== LOCKFILE && !NEVER_BUILT.test(file) && !others.some((folder) => file.startsWith(folder)),
  );
}

async function isTouched(slice: Slice, { from, to }: Ends, files: string[], trials: TrialBuilds): Promise<boolean> {
  const sourceChanged = mayChangeBuild(files, slice);
  const lockfileChanged = files.includes(LOCKFILE);
  if (!sourceChanged && !lockfileChanged) return false;

  const before = await trials.build(from, slice);
  const after = before && sourceChanged ? await trials.build(to, slice) : before;
  if (!before || !after || before.hash !== after.hash) return true;
  if (!lockfileChanged) return false;

  // Both ends were built with the installed packages, so a new version shows only in the lockfile.
  const used = new Set([...before.usedPackages, ...after.usedPackages]);
  const versionsAt = async (end: string): Promise<string[]> =>
    lockedVersions(readLockfile(await trials.checkout(end)), slice.workspace, used);
  return !isDeepStrictEqual(await versionsAt(from), await versionsAt(to));
}

/** The slices whose image differs between the ends of a git range. One that does not build at an end counts. */
export async function slicesTouchedIn(range: string, trials: TrialBuilds): Promise<Slice[]> {
  const ends = await endsOf(trials.repository, range);
  const files = await filesChanged(trials.repository, ends);
  if (files.some((file) => IN_EVERY_IMAGE.includes(file))) return slices;
  const touched = new Set<Slice>();
  await forEachSlice(slices, async (slice) => {
    if (await isTouched(slice, ends, files, trials)) touched.add(slice);
  });
  return slices.filter((slice) => touched.has(slice));
}
