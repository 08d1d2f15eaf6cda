import { relative } from 'node:path';
import { Problem } from '../../tools/bootstrap/problem.js';
import { ROOT } from '../../tools/bootstrap/root.js';
import { run } from '../../tools/bootstrap/run.js';
import { isInput, sourceFolders } from '../../tools/src/build/inputs.ts';
import { type Slice, slices } from '../../tools/src/slices.ts';

const IN_EVERY_IMAGE = [
  'package-lock.json',
  'tsconfig.json',
  '.dockerignore',
  'k8s/images/Dockerfile',
  'k8s/images/gather.ts',
];

/** The slices whose image a change to these files can change. */
export function slicesTouchedBy(files: string[]): Slice[] {
  if (files.some((file) => IN_EVERY_IMAGE.includes(file))) return slices;
  const inputs = files.filter(isInput);
  return slices.filter(({ workspace }) => {
    const folders = [...sourceFolders(ROOT, workspace).map((folder) => relative(ROOT, folder)), 'tools/src/build'];
    return inputs.some((file) => folders.some((folder) => file.startsWith(`${folder}/`)));
  });
}

export async function filesChangedIn(range: string, repository = ROOT): Promise<string[]> {
  // Without --no-renames, a moved file would not count for the slice that it left.
  const args = ['diff', '--name-only', '--no-renames', '-z', '--end-of-options', range, '--'];
  const { ok, output } = await run('git', args, { cwd: repository });
  if (!ok) throw new Problem(`git cannot compare "${range}": ${output.trim()}`);
  return output.split('\0').filter(Boolean);
}
