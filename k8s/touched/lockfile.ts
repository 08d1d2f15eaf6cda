import { dirname, join } from 'node:path';
import { ROOT } from '@filmhold/tools/bootstrap/root';
import { readJson } from '@filmhold/tools/json-file';
import { NATIVE_MODULES } from '@filmhold/tools/stack/bundle-server';

export const LOCKFILE = 'package-lock.json';

interface Locked extends Partial<Record<`${'d' | 'devD' | 'optionalD' | 'peerD'}ependencies`, object>> {
  version?: string;
  integrity?: string;
  /** A link to a workspace, whose folder is in `resolved`. */
  link?: boolean;
  resolved?: string;
}

/** By folder, such as `node_modules/zod` or `services/auth`. */
export type Lockfile = Record<string, Locked>;

export function readLockfile(checkout: string): Lockfile {
  return readJson<{ packages?: Lockfile }>(join(checkout, LOCKFILE))?.packages ?? {};
}

/** The folder that Node finds a package in. */
function locate(lockfile: Lockfile, name: string, from: string): string[] {
  const folder = join(from, 'node_modules', name);
  if (lockfile[folder]) return [lockfile[folder].link ? (lockfile[folder].resolved ?? folder) : folder];
  return from === '.' ? [] : locate(lockfile, name, dirname(from));
}

/** The folders of some packages and of their dependencies, as far as `follows` allows. */
function walk(lockfile: Lockfile, start: string[], follows: (from: string, name: string) => boolean): string[] {
  const folders = new Set(start);
  for (const folder of folders) {
    const { dependencies, devDependencies, optionalDependencies, peerDependencies } = lockfile[folder] ?? {};
    const names = Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies, ...peerDependencies });
    for (const name of names.filter((dependency) => follows(folder, dependency))) {
      for (const found of locate(lockfile, name, folder)) folders.add(found);
    }
  }
  return [...folders];
}

/** The locked version and checksum of each npm package that shapes a slice's image, given those that its build used. */
export function lockedVersions(lockfile: Lockfile, workspace: string, used: Set<string>): string[] {
  const find = (names: string[]): string[] => names.flatMap((name) => locate(lockfile, name, workspace));
  const isInstalled = (folder: string): boolean =>
    readJson<Locked>(join(ROOT, folder, 'package.json'))?.version === lockfile[folder]?.version;
  const requires = (folder: string, name: string): boolean =>
    name in { ...lockfile[folder]?.dependencies, ...lockfile[folder]?.optionalDependencies };

  const bundled = walk(lockfile, [workspace, ...find([...used])], (from, name) => {
    if (used.has(name) || name.startsWith('@filmhold/')) return true;
    // The build ran on the installed version. Another may use any of its dependencies.
    return from.includes('node_modules/') && !isInstalled(from) && requires(from, name);
  });
  // The image carries a native module whole, and the bundler's binary is another package on each platform.
  const natives = NATIVE_MODULES.filter((name) => requires(workspace, name));
  const whole = walk(lockfile, find(['rolldown', ...natives]), requires);

  return [...new Set([...bundled, ...whole])]
    .filter((folder) => folder.includes('node_modules/'))
    .map((folder) => `${folder} ${lockfile[folder]?.version} ${lockfile[folder]?.integrity}`)
    .toSorted();
}
