import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '@filmhold/tools/bootstrap/root';
import { exportTree } from './git.ts';
import { readLockfile } from './lockfile.ts';

function link(target: string, path: string): void {
  if (!existsSync(target) || existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

/** Writes a tree to a folder, ready to build with no install: it links to the npm packages of this checkout. */
export async function checkOut(repository: string, tree: string, folder: string): Promise<void> {
  await exportTree(repository, tree, folder);
  for (const [path, { link: isWorkspace, resolved = '' }] of Object.entries(readLockfile(folder))) {
    if (isWorkspace) link(join(folder, resolved), join(folder, path));
  }
  for (const [path, { link: isWorkspace }] of Object.entries(readLockfile(ROOT))) {
    // A package inside another comes with it.
    if (!isWorkspace && path.split('node_modules/').length === 2) link(join(ROOT, path), join(folder, path));
  }
  link(join(ROOT, 'node_modules/.bin'), join(folder, 'node_modules/.bin'));
}
