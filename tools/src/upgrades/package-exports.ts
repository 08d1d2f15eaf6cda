import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync } from 'rolldown/utils';

/** The names that each file exports, by its path. `*` stands for all of another module, and a style sheet has none. */
export type PackageExports = Record<string, string[]>;

function namesIn(file: string): string[] {
  if (!/\.tsx?$/.test(file)) return [];
  const { staticExports } = parseSync(file, readFileSync(file, 'utf8')).module;
  const names = staticExports
    .flatMap(({ entries }) => entries)
    .map(
      ({ exportName, moduleRequest }) => exportName.name ?? (moduleRequest ? `* ${moduleRequest.value}` : 'default'),
    );
  return [...new Set(names)].toSorted();
}

/** What a slice can import from a checkout's `packages/*`. A CSS module belongs to its component. */
export function packageExports(root: string): PackageExports {
  const paths = globSync('packages/*/src/**/*.*', { cwd: root, exclude: ['**/*.test.*', '**/*.module.css'] });
  return Object.fromEntries(paths.toSorted().map((path) => [path, namesIn(join(root, path))]));
}

export function lostExports(before: PackageExports, after: PackageExports): string[] {
  return Object.entries(before).flatMap(([path, names]) => {
    const kept = after[path];
    return kept ? names.filter((name) => !kept.includes(name)).map((name) => `${path}: ${name}`) : path;
  });
}
