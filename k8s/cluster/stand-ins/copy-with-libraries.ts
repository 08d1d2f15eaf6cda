import { cpSync, existsSync, globSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { run } from '@filmhold/tools/bootstrap/run';

const NEVER_RUN = /\.(?:map|ts|md|erl|hrl|html)$/;

function copyFile(root: string, from: string, to: string): void {
  if (existsSync(join(root, to))) return;
  mkdirSync(dirname(join(root, to)), { recursive: true });
  cpSync(realpathSync(from), join(root, to));
}

async function copyLibrariesOf(root: string, programs: string[]): Promise<void> {
  const { output } = await run('ldd', programs);
  for (const [, library = ''] of output.matchAll(/(\/\S+) \(0x/g)) copyFile(root, library, normalize(library));
}

/** Copies programs into an image's root, each to its own path, with the shared libraries that it loads. */
export async function copyPrograms(root: string, programs: string[]): Promise<void> {
  for (const program of programs) copyFile(root, program, program);
  await copyLibrariesOf(root, programs);
}

export async function copyFolder(root: string, folder: string): Promise<void> {
  cpSync(folder, join(root, folder), {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => !NEVER_RUN.test(path),
  });
  await copyLibrariesOf(root, globSync([join(folder, '**/*.so'), join(folder, 'erts-*/bin/*')]));
}
